import { and, desc, eq, inArray, ne, type SQL, type SQLWrapper } from 'drizzle-orm';
import { attempts } from '@server/modules/attempts';
import { lessonRecords } from '@server/modules/study';
import { db } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import { schoolDay } from '@server/runtime/time';
import { listTakenTerms } from './places';
import { readSchedules, tasksOf, type Schedule } from './schedule';
import type { StoredTerm } from './tables';
import { NO_WORK, unfold, type Progress, type Work } from './unlocking';

/** Their ids, or a query that selects them. */
type People = string[] | SQLWrapper;

export const isAttemptIn = (...campIds: string[]): SQL | undefined =>
  and(eq(attempts.kind, 'camp'), inArray(attempts.sourceId, campIds));

type Measure = (schedule: Schedule, term: StoredTerm, userId: string) => Progress;

/** A lesson counts wherever it was studied, and a test only in the camp that set it. */
async function loadWork(schedules: Schedule[], people: People): Promise<Measure> {
  const work = new Map<string, Work>();
  const campIds = schedules.map(({ campId }) => campId);
  const taskIds = schedules.flatMap(({ days }) => tasksOf(days)).map(({ id }) => id);
  const { userId, lessonId, finishedAt, studiedMs } = lessonRecords;
  const records = await db()
    .select({ userId, lessonId, finishedAt, studiedMs })
    .from(lessonRecords)
    .where(and(inArray(userId, people), inArray(lessonId, taskIds)));
  for (const record of records) {
    const done = { isDone: record.finishedAt !== null, studiedMs: record.studiedMs };
    work.set(`${record.userId}:${record.lessonId}`, { ...NO_WORK, ...done });
  }

  // The earliest is written last. Later goes, made with the keys known, do not count.
  const handedIn = await db()
    .select()
    .from(attempts)
    .where(
      and(isAttemptIn(...campIds), inArray(attempts.userId, people), ne(attempts.state, 'open')),
    )
    .orderBy(desc(attempts.id));
  for (const attempt of handedIn) {
    work.set(`${attempt.userId}:${attempt.paperId}:${attempt.sourceId}`, {
      isDone: true,
      studiedMs: attempt.durationMs ?? 0,
      attemptId: attempt.id,
      score: attempt.state === 'graded' ? attempt.score : null,
      fullMarks: attempt.fullMarks,
    });
  }

  return (schedule, { startDay }, personId) =>
    unfold(schedule, { startDay, today: schoolDay() }, (taskId) => {
      const key = `${personId}:${taskId}`;
      return work.get(key) ?? work.get(`${key}:${schedule.campId}`) ?? NO_WORK;
    });
}

/** By camp, for those in which the person has a term, also after their access has run out. */
export async function measureCamps(
  userId: string,
  campIds: string[],
): Promise<Map<string, Progress>> {
  const terms = await listTakenTerms(userId, campIds);
  const schedules = await readSchedules(terms.map(({ campId }) => campId));
  const measure = await loadWork(schedules, [userId]);
  return new Map(
    schedules.map((schedule) => {
      const term = onlyRow(terms.filter(({ campId }) => campId === schedule.campId));
      return [schedule.campId, measure(schedule, term, userId)];
    }),
  );
}

/** Measures people of one term, and returns how to look each one up. */
export async function measureMembers(
  schedule: Schedule,
  term: StoredTerm,
  people: People,
): Promise<(userId: string) => Progress> {
  const measure = await loadWork([schedule], people);
  return (userId) => measure(schedule, term, userId);
}
