import { and, eq, ne } from 'drizzle-orm';
import { db } from '@server/runtime/context';
import { conflict, errorCode, forbidden, invalidField } from '@server/runtime/errors';
import { recheckConnections } from '@server/runtime/hub/push';
import type { Person } from '@server/runtime/tokens';
import { placeholderName, readAccount } from './accounts';
import { isPublicDemoPhone } from './demo';
import { forgetWrongPasswords } from './log-in';
import { accounts, logins } from './tables';

const UNIQUE_VIOLATION = '23505';

const PHONE_TAKEN =
  '这个手机号已经绑定了另一个账号。请换一个号码，或者先登录那个账号，为它更换手机号';

export function assertPhoneReplaceable(phone: string | null): void {
  if (isPublicDemoPhone(phone)) throw forbidden('演示账号供所有人使用，不能修改手机号');
}

/** Gives the account a phone that the person has proved, and ends their other logins. */
export async function replacePhone({ userId, loginId }: Person, phone: string): Promise<void> {
  const before = await readAccount(userId);
  assertPhoneReplaceable(before.phone);
  if (phone === before.phone) throw invalidField('phone', '这就是当前绑定的手机号');

  const isUnnamed = before.phone !== null && before.name === placeholderName(before.phone);
  await db()
    .update(accounts)
    .set({ phone, ...(isUnnamed && { name: placeholderName(phone) }) })
    .where(eq(accounts.id, userId))
    // The index decides, since someone may register the number at this very moment.
    .catch((error: unknown) => {
      if (errorCode(error) !== UNIQUE_VIOLATION) throw error;
      throw conflict(PHONE_TAKEN, { reason: 'phone-taken' });
    });
  await db()
    .delete(logins)
    .where(and(eq(logins.userId, userId), ne(logins.id, loginId)));
  recheckConnections(userId, '手机号已更换，请重新登录');
  await forgetWrongPasswords(phone);
}
