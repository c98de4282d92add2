import { readOrder } from './records';
import { offerOf, type PlacedOrder } from './registry';
import type { Order } from './tables';

/** The other paid order of a purchase that was made in two, as with a deposit. */
export async function findPartnerOrder(order: Order): Promise<PlacedOrder | undefined> {
  const partner = order.offerKind && (await offerOf(order.offerKind).findPartner?.(order));
  return partner ? readOrder(partner.id) : undefined;
}
