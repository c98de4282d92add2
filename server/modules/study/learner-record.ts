import { and, desc, eq, inArray, isNotNull, isNull, max, or, sql, sum } from 'drizzle-orm';
import type { Page, PageRequest } from '@contract/common';
import { RECENT_DAYS, type CourseRecord, type LessonStudy } from '@contract/study-staff';
import { listLessons } from '@server/modules/courses';
import { entitlements } from '@server/modules/entitlements';
import { products } from '@server/modules/products';
import { db } from '@server/runtime/context';
import { selectPage } from '@server/runtime/database/queries';
import { addDays, schoolDay } from '@server/runtime/time';
import { listRecords, measureProgress } from './course-progress';
import { listStudyDays } from './study-time';
import { lessonRecords } from './tables';

/** The courses that a person holds or has ever studied, since revoking keeps their progress. */
export async function listCourseRecords(
  userId: string,
  page: PageRequest,
): Promise<Page<CourseRecord>> {
  const held = db()
    .select({ productId: entitlements.productId })
    .from(entitlements)
    .where(and(eq(entitlements.userId, userId), isNull(entitlements.revokedAt)));
  const lastStudiedAt = max(lessonRecords.activeAt);
  const query = db()
    .select({
      courseId: products.id,
      title: products.title,
      studiedMs: sql`coalesce(${sum(lessonRecords.studiedMs)}, 0)`.mapWith(Number),
      lastStudiedAt,
    })
    .from(products)
    .leftJoin(
      lessonRecords,
      and(eq(lessonRecords.courseId, products.id), eq(lessonRecords.userId, userId)),
    )
    .where(
      and(
        eq(products.type, 'course'),
        or(inArray(products.id, held), isNotNull(lessonRecords.userId)),
      ),
    )
    .groupBy(products.schoolId, products.id)
    .orderBy(sql`${lastStudiedAt} desc nulls last`, desc(products.id));

  const { items, total } = await selectPage(query.$dynamic(), page);
  const courseIds = items.map(({ courseId }) => courseId);
  const progressOf = await measureProgress(userId, courseIds);
  return {
    total,
    items: items.map((row) => ({
      ...row,
      progress: progressOf(row.courseId),
      lastStudiedAt: row.lastStudiedAt?.toISOString() ?? null,
    })),
  };
}

export async function listLessonStudy(userId: string, courseId: string): Promise<LessonStudy[]> {
  const records = await listRecords(userId, [courseId]);
  const byLesson = new Map(records.map((record) => [record.lessonId, record]));
  return (await listLessons(courseId)).map(({ id, title, chapterTitle }) => {
    const record = byLesson.get(id);
    return {
      lessonId: id,
      title,
      chapterTitle,
      percent: record?.percent ?? 0,
      studiedMs: record?.studiedMs ?? 0,
      lastStudiedAt: record?.activeAt.toISOString() ?? null,
    };
  });
}

export async function listRecentDays(
  userId: string,
): Promise<{ day: string; studiedMs: number }[]> {
  const to = schoolDay();
  const from = addDays(to, 1 - RECENT_DAYS);
  const studied = await listStudyDays(userId, { from, to });
  return Array.from({ length: RECENT_DAYS }, (_, index) => {
    const day = addDays(from, index);
    return studied.find((one) => one.day === day) ?? { day, studiedMs: 0 };
  });
}
