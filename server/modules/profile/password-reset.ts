import type { PasswordChange } from '@contract/profile';
import { findAccountByPhone, hashPassword, setPassword } from '@server/modules/accounts';
import { redeemSmsCode } from '@server/modules/verification';
import { invalidField } from '@server/runtime/errors';
import type { Caller } from '@server/runtime/tokens';

/** Only whoever holds the phone learns whether it has an account. Their own login stays. */
export async function setPasswordBySms(
  caller: Caller,
  { phone, code, password }: PasswordChange,
): Promise<void> {
  const passwordHash = await hashPassword(password);
  await redeemSmsCode({ phone, purpose: 'password', code }, async () => {
    const account = await findAccountByPhone(phone);
    if (!account) throw invalidField('phone', '这个手机号还没有注册，用验证码登录即可创建账号');
    if (account.frozenAt) throw invalidField('phone', '这个账号已冻结，请联系学校');
    const isOwn = caller.userId !== null && caller.userId === account.id;
    await setPassword(account.id, passwordHash, isOwn ? caller.loginId : undefined);
  });
}
