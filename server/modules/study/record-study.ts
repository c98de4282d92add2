import { and, eq, type SQL } from 'drizzle-orm';
import { findLesson, type Lesson } from '@server/modules/courses';
import { db } from '@server/runtime/context';
import { lockName, onlyRow } from '@server/runtime/database/queries';
import { notFound } from '@server/runtime/errors';
import { defineEvent } from '@server/runtime/jobs/define';
import { isTimed, percentDone } from './finishing';
import { clipRanges, storableRanges } from './ranges';
import { creditSitting, type Claim } from './sittings';
import { addStudyTime } from './study-time';
import { lessonRecords, type LessonRecord } from './tables';
import type { Ticket } from './tickets';

/** Published once for each person and lesson. */
export const lessonFinished = defineEvent<{ userId: string; courseId: string; lessonId: string }>(
  'lesson.finished',
);

const isRecordOf = (userId: string, lessonId: string): SQL | undefined =>
  and(eq(lessonRecords.userId, userId), eq(lessonRecords.lessonId, lessonId));

export async function findRecord(
  userId: string,
  lessonId: string,
): Promise<LessonRecord | undefined> {
  const [record] = await db().select().from(lessonRecords).where(isRecordOf(userId, lessonId));
  return record;
}

/** A lesson on a CDN may have no known length. Its video may be replaced, so the latest word counts. */
function lengthOf(lesson: Lesson, before: LessonRecord | undefined, claim: Claim): number | null {
  if (!isTimed(lesson.kind)) return null;
  return lesson.durationMs ?? (claim.durationMs || before?.durationMs || null);
}

/** Adds what can be believed of a report to the person's record of the lesson. */
export async function recordStudy(
  userId: string,
  ticket: Ticket,
  report: Claim & { hasReachedEnd: boolean },
): Promise<LessonRecord> {
  const lesson = await findLesson(ticket.lessonId);
  if (!lesson) throw notFound('课时不存在');
  const { id: lessonId, courseId } = lesson;

  // By person and not by lesson, because all their sittings share one allowance of time.
  await lockName(`study:${userId}`);
  // The end of a live finishes records without that lock.
  const [before] = await db()
    .select()
    .from(lessonRecords)
    .where(isRecordOf(userId, lessonId))
    .for('update');
  const durationMs = lengthOf(lesson, before, report);
  const endMs = isTimed(lesson.kind) ? (durationMs ?? Infinity) : 0;
  const watched = clipRanges(report.watched, endMs);
  const sitting = await creditSitting(userId, ticket, { ...report, watched });
  if (!sitting) return onlyRow(before ? [before] : []);

  const done = {
    durationMs,
    watched: storableRanges([...(before?.watched ?? []), ...sitting.watched]),
    studiedMs: (before?.studiedMs ?? 0) + sitting.gainedMs,
    hasReachedEnd: report.hasReachedEnd || (before?.hasReachedEnd ?? false),
  };
  // A lesson's video may be replaced by a longer one, which must not take progress away.
  const percent = before?.finishedAt
    ? 100
    : Math.max(before?.percent ?? 0, percentDone(lesson.kind, done));
  const finishedAt = before?.finishedAt ?? (percent === 100 ? sitting.activeAt : null);
  const { positionMs, activeAt } =
    before && before.activeAt > sitting.activeAt
      ? before
      : { positionMs: Math.min(report.positionMs, endMs), activeAt: sitting.activeAt };

  const state = { ...done, percent, finishedAt, positionMs, activeAt };
  const saved = await db()
    .insert(lessonRecords)
    .values({ userId, courseId, lessonId, ...state })
    .onConflictDoUpdate({
      target: [lessonRecords.schoolId, lessonRecords.userId, lessonRecords.lessonId],
      set: state,
    })
    .returning();

  await addStudyTime({ userId, courseId, studiedMs: sitting.gainedMs }, sitting.activeAt);
  if (finishedAt && !before?.finishedAt) lessonFinished.publish({ userId, courseId, lessonId });
  return onlyRow(saved);
}
