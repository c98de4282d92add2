import { and, eq, sql, type SQL } from 'drizzle-orm';
import { db } from '@server/runtime/context';
import { containsText } from '@server/runtime/database/queries';
import { gramsOfQuery, gramsOfText, wordsOf } from '@server/runtime/search-text';
import { publicName, publicNameSql } from './public-names';
import { accounts, nameGrams } from './tables';

/** Counting stops here, since every unnamed learner's name holds 学员. */
const COMMON_FROM = 5000;

/** Files the name that others see, in place of any before it. */
export async function fileName(userId: string, name: string): Promise<void> {
  await db().delete(nameGrams).where(eq(nameGrams.userId, userId));
  const rows = gramsOfText(publicName(name)).map((gram) => ({ gram, userId }));
  if (rows.length > 0) await db().insert(nameGrams).values(rows);
}

async function rarestOf(grams: string[]): Promise<string | undefined> {
  const holders = sql`select from ${nameGrams} where ${nameGrams.gram} = sought limit ${COMMON_FROM}`;
  const [rarest] = await db()
    .select({ gram: sql<string>`sought` })
    .from(sql`unnest(${sql.param(grams)}::text[]) as sought`)
    .orderBy(sql`(select count(*) from (${holders}) as holders)`)
    .limit(1);
  return rarest?.gram;
}

/** The condition on `accounts`. A search of the stored names would uncover their masked digits. */
export async function publicNameHolds(text: string): Promise<SQL | undefined> {
  const gram = (await rarestOf(gramsOfQuery(wordsOf(text)))) ?? '';
  const holders = db()
    .select({ id: nameGrams.userId })
    .from(nameGrams)
    .where(eq(nameGrams.gram, gram));
  // Given a join instead of an array, the planner would rather mask and compare every name.
  return and(sql`${accounts.id} = any(array(${holders}))`, containsText(publicNameSql(), text));
}
