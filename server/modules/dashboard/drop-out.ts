import { and, count, eq, not, sql } from 'drizzle-orm';
import { QUIET_DAYS, type DropOut, type LessonReach } from '@contract/dashboard';
import { assertMayManageCourse, listLessons, readCourse } from '@server/modules/courses';
import { lessonRecords } from '@server/modules/study';
import { db } from '@server/runtime/context';
import type { StaffMember } from '@server/runtime/http/route';
import { DAY_MS, fromNow } from '@server/runtime/time';
import { seesWholeSchool } from './scope';
import { isOfLearner, standingsIn } from './standings';

type Reach = Pick<LessonReach, 'startedCount' | 'finishedCount'>;

async function countReach(courseId: string): Promise<Map<string, Reach>> {
  const rows = await db()
    .select({
      lessonId: lessonRecords.lessonId,
      startedCount: count(),
      finishedCount: count(lessonRecords.finishedAt),
    })
    .from(lessonRecords)
    .where(and(eq(lessonRecords.courseId, courseId), isOfLearner()))
    .groupBy(lessonRecords.lessonId);
  return new Map(rows.map(({ lessonId, ...reach }) => [lessonId, reach]));
}

async function countStops(courseId: string): Promise<Map<string, number>> {
  const standings = standingsIn([courseId]);
  const quietSince = fromNow(-QUIET_DAYS * DAY_MS).toISOString();
  const rows = await db()
    .select({ lessonId: standings.lastLessonId, stoppedCount: count() })
    .from(standings)
    .where(and(not(standings.hasFinished), sql`${standings.lastActiveAt} <= ${quietSince}`))
    .groupBy(sql`${standings.lastLessonId}`);
  return new Map(rows.map(({ lessonId, stoppedCount }) => [lessonId, stoppedCount]));
}

export async function readDropOut(viewer: StaffMember, courseId: string): Promise<DropOut> {
  if (!seesWholeSchool(viewer)) await assertMayManageCourse(viewer, courseId);
  const { title, learnerCount } = await readCourse(courseId);
  const reach = await countReach(courseId);
  const stops = await countStops(courseId);

  const lessons = (await listLessons(courseId)).map((lesson) => ({
    ...lesson,
    ...(reach.get(lesson.id) ?? { startedCount: 0, finishedCount: 0 }),
    stoppedCount: stops.get(lesson.id) ?? 0,
  }));
  const mostStops = Math.max(1, ...stops.values());
  const biggestDrop = lessons.find(({ stoppedCount }) => stoppedCount === mostStops);
  return { title, learnerCount, lessons, biggestDropId: biggestDrop?.id ?? null };
}
