import { and, eq, getTableColumns, inArray, isNull } from 'drizzle-orm';
import type { CourseProgress, LessonProgress } from '@contract/study';
import { lessons, measureCourses } from '@server/modules/courses';
import { db } from '@server/runtime/context';
import { lessonRecords, type LessonRecord } from './tables';

/** The condition for joining `lessons` that leaves out records of removed ones. */
export const isOfListedLesson = and(
  eq(lessons.id, lessonRecords.lessonId),
  isNull(lessons.removedAt),
);

const { watched: _watched, ...summaryColumns } = getTableColumns(lessonRecords);
export type RecordSummary = Omit<LessonRecord, 'watched'>;

/** A person's records in these courses, the least recent first. */
export async function listRecords(userId: string, courseIds: string[]): Promise<RecordSummary[]> {
  return db()
    .select(summaryColumns)
    .from(lessonRecords)
    .innerJoin(lessons, isOfListedLesson)
    .where(and(eq(lessonRecords.userId, userId), inArray(lessonRecords.courseId, courseIds)))
    .orderBy(lessonRecords.activeAt, lessonRecords.lessonId);
}

export function toLessonProgress(record: RecordSummary): LessonProgress {
  const { courseId, lessonId, percent, finishedAt } = record;
  return { courseId, lessonId, percent, isFinished: finishedAt !== null };
}

export function summarise(records: RecordSummary[], lessonCount: number): CourseProgress {
  const percentSum = records.reduce((total, { percent }) => total + percent, 0);
  return {
    lessonCount,
    finishedCount: records.filter(({ finishedAt }) => finishedAt).length,
    percent: lessonCount === 0 ? 0 : Math.floor(percentSum / lessonCount),
  };
}

/** Measures a person's progress in a batch of courses, and returns how to look each one up. */
export async function measureProgress(
  userId: string,
  courseIds: string[],
): Promise<(courseId: string) => CourseProgress> {
  const records = await listRecords(userId, courseIds);
  const sizeOf = await measureCourses(courseIds);
  return (courseId) =>
    summarise(
      records.filter((record) => record.courseId === courseId),
      sizeOf(courseId).lessonCount,
    );
}
