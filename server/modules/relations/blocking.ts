import { and, desc, eq, not, or, type SQL } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import type { Page, PageRequest } from '@contract/common';
import type { Person } from '@contract/relations';
import { accounts, personColumns, readOpenAccount } from '@server/modules/accounts';
import { db } from '@server/runtime/context';
import { anyRow, lockName, selectPage } from '@server/runtime/database/queries';
import { idForPair } from '@server/runtime/database/record-ids';
import { badRequest, forbidden } from '@server/runtime/errors';
import { blocks, follows } from './tables';

type Relation = typeof blocks | typeof follows;
type Party = string | AnyPgColumn;

export const isFrom = (table: Relation, userId: Party, otherId: Party): SQL | undefined =>
  and(eq(table.userId, userId), eq(table.otherId, otherId));

const isBetween = (table: Relation, one: Party, other: Party): SQL | undefined =>
  or(isFrom(table, one, other), isFrom(table, other, one));

/** Makes a follow and a block between the same two people wait for each other. */
export const lockPair = (oneId: string, otherId: string): Promise<void> =>
  lockName(idForPair('relation', oneId, otherId));

/** The condition that neither the viewer nor the person in `column` has blocked the other. */
export function isAtPeaceWith(viewerId: string | null, column: AnyPgColumn): SQL | undefined {
  return viewerId ? not(anyRow(blocks, isBetween(blocks, viewerId, column))) : undefined;
}

export async function hasBlocked(userId: string, otherId: string): Promise<boolean> {
  return (await db().$count(blocks, isFrom(blocks, userId, otherId))) > 0;
}

export async function blockObjection(userId: string, otherId: string): Promise<string | undefined> {
  if (await hasBlocked(userId, otherId)) return '你已拉黑对方，解除后才能互动';
  return (await hasBlocked(otherId, userId)) ? '由于对方的设置，你不能与其互动' : undefined;
}

export async function assertNoBlock(userId: string, otherId: string): Promise<void> {
  const objection = await blockObjection(userId, otherId);
  if (objection) throw forbidden(objection, { reason: 'blocked' });
}

export async function block(userId: string, id: string, isBlocked: boolean): Promise<void> {
  if (!isBlocked) {
    await db()
      .delete(blocks)
      .where(isFrom(blocks, userId, id));
    return;
  }
  const { id: otherId } = await readOpenAccount(id);
  if (otherId === userId) throw badRequest('不能拉黑自己');
  await lockPair(userId, otherId);
  await db().insert(blocks).values({ userId, otherId }).onConflictDoNothing();
  await db()
    .delete(follows)
    .where(isBetween(follows, userId, otherId));
}

export async function listBlockedIds(userId: string): Promise<string[]> {
  const rows = await db().select().from(blocks).where(eq(blocks.userId, userId));
  return rows.map(({ otherId }) => otherId);
}

export function listBlocked(userId: string, page: PageRequest): Promise<Page<Person>> {
  const matches = db()
    .select(personColumns())
    .from(blocks)
    .innerJoin(accounts, eq(accounts.id, blocks.otherId))
    .where(eq(blocks.userId, userId))
    .orderBy(desc(blocks.createdAt), accounts.id);
  return selectPage(matches.$dynamic(), page);
}
