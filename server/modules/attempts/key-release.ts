import { and, eq, exists, gt, isNotNull, not, notExists, or, sql, type SQL } from 'drizzle-orm';
import { questions } from '@server/modules/questions';
import { db, now } from '@server/runtime/context';
import { isInGiven, prepared, type Given } from '@server/runtime/database/prepared';
import { hasPassed } from './records';
import { attemptItems, attempts, type Attempt } from './tables';

/** A condition on `questions` that holds for those whose key this person must not see yet. */
export type Embargo = (userId: Given<string> | null, at: Given<Date>) => SQL;

const embargoes: Embargo[] = [];

export function registerEmbargo(embargo: Embargo): void {
  embargoes.push(embargo);
}

/** Whether an attempt's own rule lets its keys show. */
export function areKeysReleased({ keyRule, keysAt, state }: Attempt): boolean {
  if (keyRule === 'each-answer') return true;
  return keyRule !== 'never' && state !== 'open' && (keysAt === null || hasPassed(keysAt));
}

function isInNoExamOf(userId: Given<string>, at: Given<Date>): SQL {
  const hidesKeys = or(
    eq(attempts.state, 'open'),
    eq(attempts.keyRule, 'never'),
    gt(attempts.keysAt, at),
  );
  return notExists(
    db()
      .select({ position: attemptItems.position })
      .from(attempts)
      .innerJoin(attemptItems, eq(attemptItems.attemptId, attempts.id))
      .where(
        and(
          eq(attempts.userId, userId),
          isNotNull(attempts.paperId),
          hidesKeys,
          eq(attemptItems.questionId, questions.id),
        ),
      ),
  );
}

/**
 * The one test, as a condition on `questions`, for every call that gives away a key or hints at
 * one: explanations, practice, notes, replies, statistics, wrong lists and search.
 */
export function isKeyAllowed(
  userId: Given<string> | null,
  at: Given<Date> = now(),
): SQL | undefined {
  return and(
    userId ? isInNoExamOf(userId, at) : undefined,
    ...embargoes.map((embargo) => not(embargo(userId, at))),
  );
}

/** The condition on a person's `attempts` for those with a question whose key they may not see. */
export function holdsHiddenKey(userId: string): SQL {
  const allowed = db()
    .select({ id: questions.id })
    .from(questions)
    .where(and(eq(questions.id, attemptItems.questionId), isKeyAllowed(userId)));
  return exists(
    db()
      .select({ position: attemptItems.position })
      .from(attemptItems)
      .where(and(eq(attemptItems.attemptId, attempts.id), notExists(allowed))),
  );
}

/** Planning it takes three times as long as running it, and every report asks. */
const selectAllowed = prepared((orm) => {
  const isAllowed = isKeyAllowed(sql.placeholder('userId'), sql.placeholder('at'));
  return orm
    .select({ id: questions.id })
    .from(questions)
    .where(and(isInGiven(questions.id, 'ids'), isAllowed));
});

export async function keysAllowedAmong(userId: string, ids: string[]): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  const rows = await selectAllowed().execute({ ids, userId, at: now() });
  return new Set(rows.map(({ id }) => id));
}
