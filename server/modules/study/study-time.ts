import { and, between, eq, sql, sum } from 'drizzle-orm';
import { db } from '@server/runtime/context';
import { schoolDay } from '@server/runtime/time';
import { studyDays } from './tables';

interface StudyTime {
  userId: string;
  courseId: string;
  studiedMs: number;
}

export async function addStudyTime(time: StudyTime, at: Date): Promise<void> {
  if (time.studiedMs === 0) return;
  await db()
    .insert(studyDays)
    .values({ ...time, day: schoolDay(at) })
    .onConflictDoUpdate({
      target: [studyDays.schoolId, studyDays.userId, studyDays.day, studyDays.courseId],
      set: { studiedMs: sql`${studyDays.studiedMs} + ${time.studiedMs}` },
    });
}

/** A person's study time on each day of the period on which they studied. */
export async function listStudyDays(
  userId: string,
  period: { from: string; to: string },
): Promise<{ day: string; studiedMs: number }[]> {
  return db()
    .select({ day: studyDays.day, studiedMs: sum(studyDays.studiedMs).mapWith(Number) })
    .from(studyDays)
    .where(and(eq(studyDays.userId, userId), between(studyDays.day, period.from, period.to)))
    .groupBy(studyDays.day)
    .orderBy(studyDays.day);
}
