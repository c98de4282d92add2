import { and, eq, ne } from 'drizzle-orm';
import { db, transaction } from '@server/runtime/context';
import { forbidden, invalidField } from '@server/runtime/errors';
import { recheckConnections } from '@server/runtime/hub/push';
import { resetLimit, spend, type RateLimit } from '@server/runtime/rate-limits';
import { MINUTE_MS } from '@server/runtime/time';
import type { Person } from '@server/runtime/tokens';
import { readAccount } from './accounts';
import { isPublicDemoPhone } from './demo';
import { forgetWrongPasswords } from './log-in';
import { checkLogin } from './logins';
import { hashPassword, matchesPassword } from './passwords';
import { accounts, logins } from './tables';

const OLD_PASSWORD_TRIES: RateLimit = {
  name: 'old-password-locked',
  max: 5,
  windowMs: 15 * MINUTE_MS,
  message: '原密码已连续输错 5 次，请 15 分钟后再试',
};

/** Lifts a lock-out, and ends every login of the account but `keptLoginId`. */
export async function setPassword(
  userId: string,
  passwordHash: string,
  keptLoginId?: string,
): Promise<void> {
  const { phone } = await readAccount(userId);
  if (isPublicDemoPhone(phone)) {
    throw forbidden('演示账号供所有人使用，不能修改密码');
  }
  await db().update(accounts).set({ passwordHash }).where(eq(accounts.id, userId));
  await db()
    .delete(logins)
    .where(and(eq(logins.userId, userId), keptLoginId ? ne(logins.id, keptLoginId) : undefined));
  recheckConnections(userId, '密码已修改，请重新登录');
  if (phone) await forgetWrongPasswords(phone);
}

/** Opens its own transactions, since it hashes. */
export async function changeOwnPassword(
  person: Person,
  { oldPassword, password }: { oldPassword: string; password: string },
): Promise<void> {
  const account = await transaction(async () => {
    await spend(OLD_PASSWORD_TRIES, person.userId);
    return readAccount(person.userId);
  });
  if (!(await matchesPassword(oldPassword, account.passwordHash))) {
    throw invalidField('oldPassword', '原密码不正确');
  }
  const passwordHash = await hashPassword(password);
  await transaction(async () => {
    await setPassword(person.userId, passwordHash, person.loginId);
    // A reset made while we were hashing ended this login, and must not be overwritten.
    await checkLogin(person);
    await resetLimit(OLD_PASSWORD_TRIES, person.userId);
  });
}
