import { and, count, desc, eq, sql } from 'drizzle-orm';
import type { Page, PageRequest } from '@contract/common';
import type { ProductCard } from '@contract/products';
import type { Preparation } from '@contract/vacancies';
import { companies } from '@server/modules/companies';
import { assertOccupations } from '@server/modules/occupations';
import { productCards, products, readProduct } from '@server/modules/products';
import { db } from '@server/runtime/context';
import { lockName, selectPage } from '@server/runtime/database/queries';
import { isOpen } from './reading';
import { positionCourses as courses, vacancies } from './tables';

export async function listCoursesFor(
  position: string,
  viewerId: string | null,
): Promise<ProductCard[]> {
  const rows = await db()
    .select()
    .from(courses)
    .where(eq(courses.position, position))
    .orderBy(courses.rank);
  return productCards(
    rows.map(({ productId }) => productId),
    viewerId,
  );
}

export function listPositionsAfter(
  productId: string,
): Promise<{ position: string; jobCount: number }[]> {
  return db()
    .select({ position: courses.position, jobCount: count() })
    .from(courses)
    .innerJoin(vacancies, eq(vacancies.position, courses.position))
    .innerJoin(companies, eq(companies.id, vacancies.companyId))
    .where(and(eq(courses.productId, productId), isOpen()))
    .groupBy(courses.position)
    .orderBy(desc(count()), courses.position);
}

export function listPreparations(page: PageRequest): Promise<Page<Preparation>> {
  const matches = db()
    .select({
      position: courses.position,
      productIds: sql<string[]>`array_agg(${products.id}::text order by ${courses.rank})`,
      titles: sql<string[]>`array_agg(${products.title} order by ${courses.rank})`,
    })
    .from(courses)
    .innerJoin(products, eq(products.id, courses.productId))
    .groupBy(courses.position)
    .orderBy(courses.position);
  return selectPage(matches.$dynamic(), page);
}

export async function setPreparation(position: string, productIds: string[]): Promise<void> {
  await lockName('position-courses');
  const earlier = await db().delete(courses).where(eq(courses.position, position)).returning();
  await assertOccupations('position', 'position', [position], [earlier[0]?.position]);
  for (const [rank, productId] of productIds.entries()) {
    await readProduct(productId);
    await db().insert(courses).values({ position, productId, rank }).onConflictDoNothing();
  }
}
