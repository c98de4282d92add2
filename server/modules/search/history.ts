import { and, desc, eq, notInArray } from 'drizzle-orm';
import { db } from '@server/runtime/context';
import { lockName } from '@server/runtime/database/queries';
import { searchHistory } from './tables';

const HISTORY_LENGTH = 10;

export async function listHistory(userId: string): Promise<string[]> {
  const rows = await db()
    .select({ keyword: searchHistory.keyword })
    .from(searchHistory)
    .where(eq(searchHistory.userId, userId))
    .orderBy(desc(searchHistory.id))
    .limit(HISTORY_LENGTH);
  return rows.map((row) => row.keyword);
}

/** A repeated keyword moves to the front, and the oldest falls off the end. */
export async function rememberKeyword(userId: string, keyword: string): Promise<void> {
  await lockName(`search-history:${userId}`);
  const others = (await listHistory(userId)).filter((earlier) => earlier !== keyword);
  const kept = others.slice(0, HISTORY_LENGTH - 1);
  await db()
    .delete(searchHistory)
    .where(and(eq(searchHistory.userId, userId), notInArray(searchHistory.keyword, kept)));
  await db().insert(searchHistory).values({ userId, keyword });
}

export async function clearHistory(userId: string): Promise<void> {
  await db().delete(searchHistory).where(eq(searchHistory.userId, userId));
}
