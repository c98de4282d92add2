import { and, desc, eq, inArray, max, ne } from 'drizzle-orm';
import type { Page, PageRequest } from '@contract/common';
import type { OfferingRow, OfferingType } from '@contract/offerings';
import type { ProductCard, ProductType } from '@contract/products';
import type { WareQuery } from '@contract/wares';
import { entitlements, isInForce } from '@server/modules/entitlements';
import { matchesWareQuery, products, toCards, type Product } from '@server/modules/products';
import { db } from '@server/runtime/context';
import { foundRow, selectPage } from '@server/runtime/database/queries';

const STUDIED_TYPES: ProductType[] = [
  'series',
  'column',
  'camp',
  'service',
  'lesson',
  'article',
  'collection',
];

export async function listMyOfferings(
  userId: string,
  page: PageRequest,
): Promise<Page<ProductCard>> {
  const matches = db()
    .select({ product: products })
    .from(products)
    .innerJoin(entitlements, eq(entitlements.productId, products.id))
    .where(
      and(
        eq(entitlements.userId, userId),
        isInForce(),
        inArray(products.type, STUDIED_TYPES),
        ne(products.state, 'draft'),
      ),
    )
    .groupBy(products.schoolId, products.id)
    .orderBy(desc(max(entitlements.createdAt)), desc(products.id));
  const { items, total } = await selectPage(matches.$dynamic(), page);
  const held = items.map(({ product }) => product);
  return { items: await toCards(held, userId), total };
}

export async function listOfferingRows(
  query: WareQuery & { type: OfferingType },
): Promise<Page<OfferingRow>> {
  const matches = db()
    .select()
    .from(products)
    .where(and(eq(products.type, query.type), matchesWareQuery(query)))
    .orderBy(desc(products.id));
  const { items, total } = await selectPage(matches.$dynamic(), query);
  const cards = await toCards(items, null);
  const rows = cards.map((card, index) => ({ ...card, state: items[index]?.state ?? 'draft' }));
  return { items: rows, total };
}

/** For the demo's tours. */
export async function findFirstOffering(type: OfferingType): Promise<Product> {
  const rows = await db()
    .select()
    .from(products)
    .where(eq(products.type, type))
    .orderBy(products.id)
    .limit(1);
  return foundRow(rows, '演示内容不存在');
}
