import { eq, max } from 'drizzle-orm';
import { db } from '@server/runtime/context';
import { foundRow, lockName, onlyRow } from '@server/runtime/database/queries';
import { conflict, notFound } from '@server/runtime/errors';
import { defineEvent } from '@server/runtime/jobs/define';
import { holdAccount } from './closing';
import { fileName } from './name-search';
import { publicName } from './public-names';
import { accounts } from './tables';

const FIRST_STUDENT_NUMBER = 100001;

export type Account = typeof accounts.$inferSelect;

export interface NewAccount {
  phone: string;
  name?: string;
  passwordHash?: string;
}

export const accountRegistered = defineEvent<{ userId: string }>('account.registered');

/** What a person is called until someone names them. */
export const placeholderName = (phone: string): string => `学员${phone.slice(-4)}`;

export async function createAccount({ phone, name, passwordHash }: NewAccount): Promise<Account> {
  const [account] = await db()
    .insert(accounts)
    .values({ phone, passwordHash, name: name ?? placeholderName(phone) })
    .onConflictDoNothing({ target: [accounts.schoolId, accounts.phone] })
    .returning();
  if (!account) throw conflict('这个手机号已经注册');
  await fileName(account.id, account.name);
  accountRegistered.publish({ userId: account.id });
  return account;
}

export async function findAccountByPhone(phone: string): Promise<Account | undefined> {
  const [account] = await db().select().from(accounts).where(eq(accounts.phone, phone));
  return account;
}

export async function readAccount(userId: string): Promise<Account> {
  return foundRow(await db().select().from(accounts).where(eq(accounts.id, userId)), '账号不存在');
}

export async function readPublicName(userId: string): Promise<string> {
  return publicName((await readAccount(userId)).name);
}

/** For a referrer that a link names. Anyone can edit a link, so a wrong one is dropped, not refused. */
export async function findOtherAccountId(
  userId: string,
  otherId: string | undefined,
): Promise<string | undefined> {
  const [other] = otherId ? await db().select().from(accounts).where(eq(accounts.id, otherId)) : [];
  return other && !other.closedAt && other.id !== userId ? other.id : undefined;
}

/** Refuses a closed account, and keeps an open one open until this transaction ends. */
export async function readOpenAccount(userId: string): Promise<Account> {
  await holdAccount(userId);
  const account = await readAccount(userId);
  if (account.closedAt) throw notFound('这个账号已注销，或已合并到另一个账号');
  return account;
}

export async function renameAccount(userId: string, name: string): Promise<void> {
  await db().update(accounts).set({ name }).where(eq(accounts.id, userId));
  await fileName(userId, name);
}

export async function setAppearance(
  userId: string,
  changes: Partial<Pick<Account, 'avatarId' | 'sex'>>,
): Promise<void> {
  await db().update(accounts).set(changes).where(eq(accounts.id, userId));
}

/** Numbers run on within a school, and are issued on first use. */
export async function studentNumberOf(userId: string): Promise<number> {
  const { studentNumber } = await readAccount(userId);
  return studentNumber ?? issueStudentNumber(userId);
}

async function issueStudentNumber(userId: string): Promise<number> {
  await lockName('student-numbers');
  // Another device may have asked while we waited for the lock.
  const { studentNumber: issuedMeanwhile } = await readAccount(userId);
  if (issuedMeanwhile !== null) return issuedMeanwhile;

  const { last } = onlyRow(
    await db()
      .select({ last: max(accounts.studentNumber) })
      .from(accounts),
  );
  const studentNumber = last === null ? FIRST_STUDENT_NUMBER : last + 1;
  await db().update(accounts).set({ studentNumber }).where(eq(accounts.id, userId));
  return studentNumber;
}
