import { and, count, eq, inArray, type SQL } from 'drizzle-orm';
import { db } from '@server/runtime/context';
import { containsText } from '@server/runtime/database/queries';
import { gramsOfQuery, gramsOfText, wordsOf } from '@server/runtime/search-text';
import { publicName, publicNameSql } from './public-names';
import { accounts, nameGrams } from './tables';

/** Files the name that others see, in place of any before it. */
export async function fileName(userId: string, name: string): Promise<void> {
  await db().delete(nameGrams).where(eq(nameGrams.userId, userId));
  const rows = gramsOfText(publicName(name)).map((gram) => ({ gram, userId }));
  if (rows.length > 0) await db().insert(nameGrams).values(rows);
}

/** The condition on `accounts`. A search of the stored names would uncover their masked digits. */
export function publicNameHolds(text: string): SQL | undefined {
  const grams = gramsOfQuery(wordsOf(text));
  const candidateIds = db()
    .select({ id: nameGrams.userId })
    .from(nameGrams)
    .where(inArray(nameGrams.gram, grams))
    .groupBy(nameGrams.userId)
    .having(eq(count(), grams.length));
  return and(inArray(accounts.id, candidateIds), containsText(publicNameSql(), text));
}
