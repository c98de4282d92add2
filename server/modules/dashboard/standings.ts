import { and, count, eq, exists, inArray, isNull, sql, type SQL } from 'drizzle-orm';
import { lessons } from '@server/modules/courses';
import { entitlements } from '@server/modules/entitlements';
import { lessonRecords } from '@server/modules/study';
import { db } from '@server/runtime/context';

/** Matches the records of a course's own learners, and not those of people who took a trial. */
export function isOfLearner(): SQL {
  const held = db()
    .select({ id: entitlements.id })
    .from(entitlements)
    .where(
      and(
        eq(entitlements.userId, lessonRecords.userId),
        eq(entitlements.productId, lessonRecords.courseId),
        isNull(entitlements.revokedAt),
      ),
    );
  return exists(held);
}

/**
 * A subquery with one row for each learner who has begun one of these courses. A removed lesson
 * shows when they were last there, and counts for nothing else.
 */
export const standingsIn = (courseIds: string[]) => {
  const { courseId, userId, lessonId, finishedAt, percent, activeAt } = lessonRecords;
  const ifListed = sql`filter (where ${isNull(lessons.removedAt)})`;
  const latestFirst = sql`array_agg(${lessonId} order by ${activeAt} desc, ${lessonId} desc)`;
  const sizes = db()
    .select({ courseId: lessons.courseId, lessonCount: count().as('lesson_count') })
    .from(lessons)
    .where(and(inArray(lessons.courseId, courseIds), isNull(lessons.removedAt)))
    .groupBy(lessons.courseId)
    .as('sizes');
  return db()
    .select({
      courseId,
      hasFinished: sql`count(${finishedAt}) ${ifListed} = ${sizes.lessonCount}`.as('has_finished'),
      percentSum: sql`sum(${percent}) ${ifListed}`.as('percent_sum'),
      lastLessonId: sql<string>`(${latestFirst} ${ifListed})[1]`.as('last_lesson_id'),
      lastActiveAt: sql`max(${activeAt})`.as('last_active_at'),
    })
    .from(lessonRecords)
    .innerJoin(lessons, eq(lessons.id, lessonId))
    .innerJoin(sizes, eq(sizes.courseId, courseId))
    .where(and(inArray(courseId, courseIds), isOfLearner()))
    .groupBy(courseId, userId, sql`${sizes.lessonCount}`)
    .having(sql`count(*) ${ifListed} > 0`)
    .as('standings');
};
