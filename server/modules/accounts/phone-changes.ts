import { and, eq, ne } from 'drizzle-orm';
import { db } from '@server/runtime/context';
import {
  conflict,
  errorCode,
  forbidden,
  invalidField,
  UNIQUE_VIOLATION,
} from '@server/runtime/errors';
import { recheckConnections } from '@server/runtime/hub/push';
import { placeholderName, readAccount, renameAccount } from './accounts';
import { isPublicDemoPhone } from './demo';
import { forgetWrongPasswords } from './log-in';
import { accounts, logins } from './tables';

const PHONE_TAKEN =
  '这个手机号已经绑定了另一个账号。请换一个号码，或者先登录那个账号，为它更换手机号';

export function assertPhoneReplaceable(phone: string | null): void {
  if (isPublicDemoPhone(phone)) throw forbidden('演示账号供所有人使用，不能修改手机号');
}

/** Gives the account another phone, and ends every login but the one given. */
export async function replacePhone(
  { userId, loginId }: { userId: string; loginId?: string },
  phone: string,
): Promise<void> {
  const before = await readAccount(userId);
  assertPhoneReplaceable(before.phone);
  if (phone === before.phone) throw invalidField('phone', '这就是当前绑定的手机号');

  const isUnnamed = before.phone !== null && before.name === placeholderName(before.phone);
  await db()
    .update(accounts)
    .set({ phone })
    .where(eq(accounts.id, userId))
    // The index decides, since someone may register the number at this very moment.
    .catch((error: unknown) => {
      if (errorCode(error) !== UNIQUE_VIOLATION) throw error;
      throw conflict(PHONE_TAKEN, { reason: 'phone-taken' });
    });
  if (isUnnamed) await renameAccount(userId, placeholderName(phone));
  await db()
    .delete(logins)
    .where(and(eq(logins.userId, userId), loginId ? ne(logins.id, loginId) : undefined));
  recheckConnections(userId, '手机号已更换，请重新登录');
  await forgetWrongPasswords(phone);
}
