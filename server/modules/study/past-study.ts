import { sql } from 'drizzle-orm';
import type { TimeRange } from '@contract/study';
import type { OrderedLesson } from '@server/modules/courses';
import { db } from '@server/runtime/context';
import { schoolDay } from '@server/runtime/time';
import { isTimed, percentDone } from './finishing';
import { lessonRecords, studyDays } from './tables';

/** A person's only sitting of a lesson, from its start. */
export interface PastSitting {
  userId: string;
  courseId: string;
  lesson: Pick<OrderedLesson, 'id' | 'kind' | 'durationMs'>;
  studiedMs: number;
  hasReachedEnd: boolean;
  at: Date;
}

function toRecord(sitting: PastSitting): typeof lessonRecords.$inferInsert {
  const { userId, courseId, lesson, studiedMs, hasReachedEnd, at } = sitting;
  const durationMs = isTimed(lesson.kind) ? lesson.durationMs : null;
  const positionMs = Math.min(studiedMs, durationMs ?? 0);
  const watched: TimeRange[] = positionMs > 0 ? [[0, positionMs]] : [];
  const done = { watched, durationMs, studiedMs, hasReachedEnd };
  const percent = percentDone(lesson.kind, done);
  const state = { percent, positionMs, activeAt: at, finishedAt: percent === 100 ? at : null };
  return { userId, courseId, lessonId: lesson.id, ...done, ...state };
}

function toStudyDays(sittings: PastSitting[]): (typeof studyDays.$inferInsert)[] {
  const days = new Map<string, typeof studyDays.$inferInsert>();
  for (const { userId, courseId, studiedMs, at } of sittings) {
    const day = schoolDay(at);
    const key = `${userId}:${courseId}:${day}`;
    days.set(key, {
      userId,
      courseId,
      day,
      studiedMs: studiedMs + (days.get(key)?.studiedMs ?? 0),
    });
  }
  return [...days.values()];
}

/**
 * For the demo's history: stores a batch of sittings in two statements, under the same rule of
 * finishing as live reports. They are taken on trust, and publish no events.
 */
export async function recordPastStudy(sittings: PastSitting[]): Promise<void> {
  if (sittings.length === 0) return;
  await db().insert(lessonRecords).values(sittings.map(toRecord));
  await db()
    .insert(studyDays)
    .values(toStudyDays(sittings))
    .onConflictDoUpdate({
      target: [studyDays.schoolId, studyDays.userId, studyDays.day, studyDays.courseId],
      set: { studiedMs: sql`${studyDays.studiedMs} + excluded.studied_ms` },
    });
}
