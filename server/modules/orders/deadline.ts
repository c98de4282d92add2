import { endOfLastDay } from '@server/modules/entitlements';
import { readProduct, type Product } from '@server/modules/products';
import { updateOrder } from './records';
import type { PlacedOrder } from './registry';

/** Paying after a product's last day would buy access that is already over. */
export function earliestEnd(products: Product[], wanted?: Date): Date | undefined {
  const lastDays = products.flatMap(({ validUntil }) => validUntil ?? []);
  const ends = [...lastDays.map(endOfLastDay), ...(wanted ? [wanted] : [])];
  return ends.toSorted((one, other) => one.getTime() - other.getTime())[0];
}

/** For a slow way of paying. The caller holds the order's lock. An activity's deadline is its own. */
export async function moveDeadline(order: PlacedOrder, wanted: Date): Promise<void> {
  if (order.state !== 'unpaid' || order.offerKind) return;
  const products = await Promise.all(order.items.map(({ productId }) => readProduct(productId)));
  await updateOrder(order, { expiresAt: earliestEnd(products, wanted) });
}
