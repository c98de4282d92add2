import { and, desc, eq, ne } from 'drizzle-orm';
import { activityIdOf } from '@server/modules/activities';
import { orders, readOrder, type Order } from '@server/modules/orders';
import { db } from '@server/runtime/context';

export const DEPOSIT_NOT_FOUND = '定金订单不存在';

/** The deposit order that an order is, or is the remainder of. */
export function depositIdOf({ id, offerKind, offerTargetId }: Order): string | null {
  if (offerKind === 'remainder') return offerTargetId;
  return offerKind === 'deposit' ? id : null;
}

/** A deposit's remainder, or a remainder's deposit, if it has been paid. */
export async function findPartner(order: Order): Promise<Order | undefined> {
  const depositId = order.offerKind === 'remainder' && order.offerTargetId;
  const partner = depositId ? await readOrder(depositId) : await findRemainder(order);
  return partner?.paidAt ? partner : undefined;
}

/** A deposit has at most one remainder order that is not closed. */
export async function findRemainder(deposit: Order): Promise<Order | undefined> {
  const [remainder] = await db()
    .select()
    .from(orders)
    .where(
      and(
        eq(orders.userId, deposit.userId),
        eq(orders.offerId, activityIdOf(deposit)),
        eq(orders.offerTargetId, deposit.id),
        ne(orders.state, 'closed'),
      ),
    )
    .orderBy(desc(orders.id))
    .limit(1);
  return remainder;
}
