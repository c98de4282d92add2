import { and, desc, eq, isNull, max, ne, sql } from 'drizzle-orm';
import type { Page, PageRequest } from '@contract/common';
import type { StudiedCourse } from '@contract/study';
import { entitlements, isInForce } from '@server/modules/entitlements';
import { products } from '@server/modules/products';
import { db } from '@server/runtime/context';
import { selectPage } from '@server/runtime/database/queries';
import { measureProgress } from './course-progress';
import { lessonRecords } from './tables';

export async function listMyCourses(
  userId: string,
  page: PageRequest,
): Promise<Page<StudiedCourse>> {
  const isActive = sql<boolean>`bool_or(${isInForce()})`;
  const lastStudiedAt = max(lessonRecords.activeAt);
  const query = db()
    .select({
      courseId: products.id,
      title: products.title,
      coverId: products.coverId,
      isActive,
      isEndless: sql<boolean>`bool_or(${isNull(entitlements.expiresAt)})`,
      endsAt: max(entitlements.expiresAt),
      lastStudiedAt,
    })
    .from(entitlements)
    .innerJoin(products, eq(products.id, entitlements.productId))
    .leftJoin(
      lessonRecords,
      and(eq(lessonRecords.courseId, products.id), eq(lessonRecords.userId, userId)),
    )
    .where(
      and(
        eq(entitlements.userId, userId),
        isNull(entitlements.revokedAt),
        eq(products.type, 'course'),
        ne(products.state, 'draft'),
      ),
    )
    .groupBy(products.schoolId, products.id)
    .orderBy(
      desc(isActive),
      desc(sql`greatest(${lastStudiedAt}, ${max(entitlements.createdAt)})`),
      desc(products.id),
    );

  const { items, total } = await selectPage(query.$dynamic(), page);
  const progressOf = await measureProgress(
    userId,
    items.map(({ courseId }) => courseId),
  );
  return {
    total,
    items: items.map((row) => ({
      courseId: row.courseId,
      title: row.title,
      coverId: row.coverId,
      progress: progressOf(row.courseId),
      expiresAt: row.isEndless ? null : (row.endsAt?.toISOString() ?? null),
      isExpired: !row.isActive,
      lastStudiedAt: row.lastStudiedAt?.toISOString() ?? null,
    })),
  };
}
