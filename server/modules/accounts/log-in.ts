import { eq } from 'drizzle-orm';
import { redeemSmsCode } from '@server/modules/verification';
import { db, transaction } from '@server/runtime/context';
import { invalidField } from '@server/runtime/errors';
import { resetLimit, spend, type RateLimit } from '@server/runtime/rate-limits';
import { DAY_MS, MINUTE_MS } from '@server/runtime/time';
import { createAccount, findAccountByPhone, type Account } from './accounts';
import { holdAccount } from './closing';
import { assertMayUseConsole } from './console-logins';
import { startLogin, type Device, type NewLogin } from './logins';
import { matchesPassword } from './passwords';
import { accounts } from './tables';

/** Counted by phone, registered or not, so that a lock-out does not tell who has an account. */
const PASSWORD_LIMITS: readonly RateLimit[] = [
  {
    name: 'password-locked-today',
    max: 20,
    windowMs: DAY_MS,
    message: '密码已连续输错 20 次，请 24 小时后再试，或改用验证码登录',
  },
  {
    name: 'password-locked',
    max: 5,
    windowMs: 15 * MINUTE_MS,
    message: '密码已连续输错 5 次，请 15 分钟后再试，或改用验证码登录',
  },
];

export async function forgetWrongPasswords(phone: string): Promise<void> {
  for (const limit of PASSWORD_LIMITS) await resetLimit(limit, phone);
}

/** A reset made during the hashing has ended every login, and this one must not slip in after it. */
async function holdIfUnchanged({ id, phone, passwordHash }: Account): Promise<boolean> {
  await holdAccount(id);
  const [current] = await db().select().from(accounts).where(eq(accounts.id, id)).for('share');
  return current?.phone === phone && current.passwordHash === passwordHash;
}

export async function logInByPassword(
  phone: string,
  password: string,
  device: Device,
): Promise<NewLogin> {
  const account = await transaction(() => findAccountByPhone(phone));
  const isRight = await matchesPassword(password, account?.passwordHash ?? null);

  // A right password is counted too, so that past the limit no answer tells right from wrong.
  const login = await transaction(async () => {
    const isAdmitted = account && isRight && (await holdIfUnchanged(account));
    for (const limit of PASSWORD_LIMITS) await spend(limit, phone);
    if (!isAdmitted) return null;
    if (device.client === 'console') await assertMayUseConsole(account.id);
    await forgetWrongPasswords(phone);
    return startLogin(account.id, device);
  });
  if (!login) throw invalidField('password', '手机号或密码不正确');
  return login;
}

/** Registers a new phone. Holding the phone also proves enough to lift a password lock-out. */
export function logInBySms(phone: string, code: string, device: Device): Promise<NewLogin> {
  return redeemSmsCode({ phone, purpose: 'login', code }, async () => {
    const account = (await findAccountByPhone(phone)) ?? (await createAccount({ phone }));
    await forgetWrongPasswords(phone);
    return startLogin(account.id, device);
  });
}
