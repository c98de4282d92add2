import { eq, isNull, type SQL } from 'drizzle-orm';
import { db, now } from '@server/runtime/context';
import { lockFreeNamesShared, lockName, lockNameShared } from '@server/runtime/database/queries';
import { recheckConnections } from '@server/runtime/hub/push';
import { accounts } from './tables';

export const CLOSED_ACCOUNT_NAME = '已注销用户';

/** The condition on `accounts` for those that are neither closed nor merged away. */
export const isOpenAccount = (): SQL => isNull(accounts.closedAt);

const lockNameOf = (userId: string): string => `account:${userId}`;

/** Keeps the account from being closed or merged until this transaction ends. */
export function holdAccount(userId: string): Promise<void> {
  return lockNameShared(lockNameOf(userId));
}

/** Holds those that are not being closed or merged just now, and gives their ids. */
export async function holdFreeAccounts(userIds: string[]): Promise<Set<string>> {
  const held = await lockFreeNamesShared(userIds.map(lockNameOf));
  return new Set(userIds.filter((userId) => held.has(lockNameOf(userId))));
}

/** Waits for these people's calls under way, and holds back new ones until this transaction ends. */
export async function seizeAccounts(userIds: string[]): Promise<void> {
  for (const userId of userIds.toSorted()) await lockName(lockNameOf(userId));
}

/** Leaves a row that says nothing about anybody, for records to refer to. */
export async function anonymiseAccount(userId: string, explanation?: string): Promise<void> {
  await db()
    .update(accounts)
    .set({
      closedAt: now(),
      name: CLOSED_ACCOUNT_NAME,
      phone: null,
      avatarId: null,
      sex: null,
      passwordHash: null,
      isPersonalised: false,
    })
    .where(eq(accounts.id, userId));
  recheckConnections(userId, explanation);
}
