import { desc, eq } from 'drizzle-orm';
import type { CartLine } from '@contract/cart';
import type { Page, PageRequest } from '@contract/common';
import { loadExaminer, saleRulesOf } from '@server/modules/orders';
import { products } from '@server/modules/products';
import { db } from '@server/runtime/context';
import { Refusal } from '@server/runtime/errors';
import { countCart } from './changes';
import { cartLines } from './tables';

function standingOf(examine: () => { isOwned: boolean }): Pick<CartLine, 'isOwned' | 'objection'> {
  try {
    return { isOwned: examine().isOwned, objection: null };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { isOwned: false, objection: error.message };
  }
}

export async function listCart(userId: string, page: PageRequest): Promise<Page<CartLine>> {
  const rows = await db()
    .select({ line: cartLines, product: products })
    .from(cartLines)
    .innerJoin(products, eq(products.id, cartLines.productId))
    .where(eq(cartLines.userId, userId))
    .orderBy(desc(cartLines.id))
    .limit(page.PageSize)
    .offset((page.PageIndex - 1) * page.PageSize);

  // The very check that an order will make, so that the two never disagree.
  const examine = await loadExaminer(
    userId,
    rows.map(({ product }) => product),
  );
  const items = rows.map(({ line, product }) => {
    const { type, title, coverId, priceFen } = product;
    const { maxQuantity = 1 } = saleRulesOf(type);
    const standing = standingOf(() => examine(product, line.quantity));
    return { ...line, productType: type, title, coverId, priceFen, maxQuantity, ...standing };
  });
  return { items, total: await countCart(userId) };
}
