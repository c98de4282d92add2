import { and, desc, eq, ne } from 'drizzle-orm';
import type { ResumePoint } from '@contract/study';
import { lessons, listLessons, type Course, readCourse } from '@server/modules/courses';
import { entitlements, isInForce } from '@server/modules/entitlements';
import { products } from '@server/modules/products';
import { db } from '@server/runtime/context';
import { isOfListedLesson, listRecords, summarise } from './course-progress';
import { isLeftFinished, startOf } from './finishing';
import { lessonRecords } from './tables';

/** The last lesson, or after completing that, the next that is unfinished. */
export async function findResumePoint(userId: string, course: Course): Promise<ResumePoint | null> {
  const records = await listRecords(userId, [course.id]);
  const outline = await listLessons(course.id);
  const last = records.at(-1);
  if (!last) return null;

  const recordOf = new Map(records.map((record) => [record.lessonId, record]));
  const lastIndex = outline.findIndex(({ id }) => id === last.lessonId);
  const onward = [...outline.slice(lastIndex), ...outline.slice(0, lastIndex)];
  const unfinished = onward.find(({ id }) => !recordOf.get(id)?.finishedAt);
  const lesson = (isLeftFinished(last) && unfinished) || onward[0];
  if (!lesson) return null;

  return {
    courseId: course.id,
    courseTitle: course.title,
    coverId: course.coverId,
    progress: summarise(records, outline.length),
    lessonId: lesson.id,
    lessonTitle: lesson.title,
    startMs: startOf(recordOf.get(lesson.id), lesson),
  };
}

export async function findLastStudied(userId: string): Promise<ResumePoint | null> {
  const [latest] = await db()
    .select({ courseId: lessonRecords.courseId })
    .from(lessonRecords)
    .innerJoin(lessons, isOfListedLesson)
    .innerJoin(products, and(eq(products.id, lessonRecords.courseId), ne(products.state, 'draft')))
    .innerJoin(
      entitlements,
      and(eq(entitlements.productId, products.id), eq(entitlements.userId, userId), isInForce()),
    )
    .where(eq(lessonRecords.userId, userId))
    .orderBy(desc(lessonRecords.activeAt))
    .limit(1);
  return latest ? findResumePoint(userId, await readCourse(latest.courseId)) : null;
}
