import { and, eq, inArray, isNull } from 'drizzle-orm';
import type { LessonOffer, OfferedLesson } from '@contract/single-lessons';
import {
  findLesson,
  lessons,
  listLessons,
  readCourse,
  readVisibleCourse,
} from '@server/modules/courses';
import { hasEntitlement, ownedProductIds } from '@server/modules/entitlements';
import type { ObjectionTo } from '@server/modules/orders';
import { products, type Product } from '@server/modules/products';
import { db } from '@server/runtime/context';

/** A lesson that is or was sold alone is a product under the lesson's own id. */
export async function loadLessonProducts(ids: string[]): Promise<Map<string, Product>> {
  const rows = await db().select().from(products).where(inArray(products.id, ids));
  return new Map(rows.map((product) => [product.id, product]));
}

export async function listPricedLessons(
  courseId: string,
  viewerId: string | null,
): Promise<OfferedLesson[]> {
  const listed = await listLessons(courseId);
  const ids = listed.map(({ id }) => id);
  const productOf = await loadLessonProducts(ids);
  const owned = await ownedProductIds(viewerId, ids);
  return listed.map((lesson) => {
    const product = productOf.get(lesson.id);
    const priceFen = product?.state === 'published' ? product.priceFen : null;
    return { ...lesson, priceFen, isOwned: owned.has(lesson.id) };
  });
}

export async function readLessonOffer(id: string, viewerId: string | null): Promise<LessonOffer> {
  const course = await readCourse((await findLesson(id))?.courseId ?? id);
  const priced = await listPricedLessons(course.id, viewerId);
  // Someone who bought a lesson still finds it here after its course is taken down.
  if (!priced.some(({ isOwned }) => isOwned)) await readVisibleCourse(course.id, viewerId);
  const isOnSale = course.state === 'published';
  return {
    courseId: course.id,
    courseTitle: course.title,
    coursePriceFen: course.priceFen,
    validDays: course.validDays,
    validUntil: course.validUntil,
    holdsCourse: await hasEntitlement(viewerId, course.id),
    lessons: priced.filter(({ priceFen, isOwned }) => isOwned || (isOnSale && priceFen !== null)),
  };
}

export async function loadObjections(ids: string[], userId: string): Promise<ObjectionTo> {
  const onSale = await db()
    .select({ lessonId: lessons.id, id: products.id, title: products.title })
    .from(lessons)
    .innerJoin(products, eq(products.id, lessons.courseId))
    .where(
      and(inArray(lessons.id, ids), isNull(lessons.removedAt), eq(products.state, 'published')),
    );
  const owned = await ownedProductIds(
    userId,
    onSale.map(({ id }) => id),
  );
  return ({ id, title }) => {
    const course = onSale.find(({ lessonId }) => lessonId === id);
    if (!course) return `“${title}”已下架`;
    return owned.has(course.id) ? `你已经拥有整门“${course.title}”，不需要再买单节` : undefined;
  };
}
