import { and, eq, max, sql } from 'drizzle-orm';
import { canStudy } from '@server/modules/attempts';
import { fillSet, isOfSubject, studyPool, unitQuestionIds } from '@server/modules/practice';
import { questions } from '@server/modules/questions';
import { db } from '@server/runtime/context';
import { lockName, onlyRow } from '@server/runtime/database/queries';
import { addDays, startOfSchoolDay } from '@server/runtime/time';
import { dailyQuestions, dailySets, type DailySet } from './tables';

/** Spare candidates, to stand in for groups that do not fit. */
const CANDIDATES_PER_QUESTION = 3;

export async function findSet(subjectId: string, day: string): Promise<DailySet | undefined> {
  const [set] = await db()
    .select()
    .from(dailySets)
    .where(and(eq(dailySets.subjectId, subjectId), eq(dailySets.day, day)));
  return set;
}

/**
 * Questions that no set has held come first, then those held longest ago, and equals in an order
 * that changes with the day. Essays are left out, since the ranking cannot wait for marking.
 */
async function drawQuestions(subjectId: string, day: string, size: number): Promise<string[]> {
  const pool = studyPool(null, isOfSubject(subjectId));
  const lastUse = db()
    .select({ questionId: dailyQuestions.questionId, day: max(dailySets.day).as('last_day') })
    .from(dailyQuestions)
    .innerJoin(dailySets, eq(dailySets.id, dailyQuestions.setId))
    .where(eq(dailySets.subjectId, subjectId))
    .groupBy(dailyQuestions.questionId)
    .as('last_use');
  const units = await db()
    .select({ questionIds: unitQuestionIds(pool) })
    .from(pool)
    .leftJoin(lastUse, eq(lastUse.questionId, pool.id))
    .groupBy(sql`${pool.unitId}`)
    .having(sql`not bool_or(${pool.isEssay})`)
    .orderBy(sql`max(${lastUse.day}) nulls first`, sql`md5(${pool.unitId}::text || ${day})`)
    .limit(size * CANDIDATES_PER_QUESTION);
  return fillSet(units, size).flatMap(({ questionIds }) => questionIds);
}

async function addSet(subjectId: string, day: string): Promise<DailySet> {
  const endsAt = startOfSchoolDay(addDays(day, 1));
  return onlyRow(await db().insert(dailySets).values({ subjectId, day, endsAt }).returning());
}

async function putQuestions(setId: string, questionIds: string[]): Promise<void> {
  await db().delete(dailyQuestions).where(eq(dailyQuestions.setId, setId));
  await db()
    .insert(dailyQuestions)
    .values(questionIds.map((questionId, position) => ({ setId, position, questionId })));
}

const isUsable = async (set: DailySet | undefined): Promise<boolean> =>
  set !== undefined && (await questionsFor(null, set)).length > 0;

/**
 * The day's set, which the first to ask for it makes. One that has lost all its questions is drawn
 * again, or it would break everyone's streak. Undefined if no question has suited.
 */
export async function ensureSet(
  subjectId: string,
  day: string,
  size: number,
): Promise<DailySet | undefined> {
  const seen = await findSet(subjectId, day);
  if (await isUsable(seen)) return seen;
  await lockName(`daily-set:${subjectId}`);
  const existing = await findSet(subjectId, day);
  if (await isUsable(existing)) return existing;

  const questionIds = await drawQuestions(subjectId, day, size);
  if (questionIds.length === 0) return existing;
  const set = existing ?? (await addSet(subjectId, day));
  await putQuestions(set.id, questionIds);
  return set;
}

/** The set's questions, less any that were retired since or whose keys this person may not see. */
export async function questionsFor(userId: string | null, set: DailySet): Promise<string[]> {
  const rows = await db()
    .select({ id: questions.id })
    .from(dailyQuestions)
    .innerJoin(questions, eq(questions.id, dailyQuestions.questionId))
    .where(and(eq(dailyQuestions.setId, set.id), canStudy(userId)))
    .orderBy(dailyQuestions.position);
  return rows.map(({ id }) => id);
}
