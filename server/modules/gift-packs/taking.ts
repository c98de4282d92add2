import { eq } from 'drizzle-orm';
import type { EntitlementSource } from '@contract/entitlements';
import type { PackState } from '@contract/gift-packs';
import { grantCoupon } from '@server/modules/coupons';
import { deliverProduct, type Delivery } from '@server/modules/products';
import { db, now } from '@server/runtime/context';
import { newId } from '@server/runtime/database/columns';
import { onlyRow } from '@server/runtime/database/queries';
import { conflict, notFound } from '@server/runtime/errors';
import {
  availabilityOf,
  countUsedStocks,
  findLapsedPart,
  listTakings,
  loadContents,
  lockPack,
  PACK_NOT_FOUND,
  readContents,
  type Pack,
} from './records';
import { takings, type Taking } from './tables';

const WHY_NOT: Record<Exclude<PackState, 'open'>, string> = {
  upcoming: '还没有开始',
  ended: '已经结束',
  'sold-out': '已经抢完了',
};

/**
 * Looks up a batch, and returns how to tell why this person cannot have one of them now. A code is
 * bound by neither a pack's window nor its stock.
 */
export async function loadPackObjections(
  packs: Pack[],
  userId: string,
  source: EntitlementSource,
): Promise<(pack: Pack) => string | undefined> {
  const ids = packs.map(({ id }) => id);
  const taken = await listTakings(ids, userId);
  const contentsOf = await loadContents(ids);
  const usedStocks = await countUsedStocks(packs);

  return (pack) => {
    const name = `“${pack.title}”`;
    const earlier = taken.find(({ packId }) => packId === pack.id);
    if (earlier?.deliveredAt) return `${name}每人限一份，你已经领过了`;
    if (earlier) return `${name}每人限一份，你已有一个包含它的订单，请先支付或取消`;

    const contents = contentsOf(pack.id);
    const lapsed = findLapsedPart(contents);
    if (lapsed) return `${name}里的“${lapsed}”已过有效期`;
    if (source === 'code') return undefined;
    const { state } = availabilityOf(pack, contents, usedStocks.get(pack.id) ?? 0);
    return state === 'open' ? undefined : name + WHY_NOT[state];
  };
}

type Claim = Pick<
  typeof takings.$inferInsert,
  'packId' | 'userId' | 'source' | 'sourceId' | 'orderId'
>;

/** Takes a place in the stock, and this person's one go. */
export async function claimPack(claim: Claim): Promise<Taking> {
  const pack = await lockPack(claim.packId);
  const objection = (await loadPackObjections([pack], claim.userId, claim.source))(pack);
  if (objection) throw conflict(objection);
  return onlyRow(await db().insert(takings).values(claim).returning());
}

/** An order claimed its pack when it was placed, so nothing refuses one that has been paid for. */
export async function deliverPack(delivery: Delivery): Promise<void> {
  const { userId, productId: packId, source, sourceId = newId() } = delivery;
  const [claimed] = await db().select().from(takings).where(eq(takings.sourceId, sourceId));
  const taking = claimed ?? (await claimPack({ packId, userId, source, sourceId }));
  if (taking.deliveredAt) return;
  await db().update(takings).set({ deliveredAt: now() }).where(eq(takings.id, taking.id));

  const { products, coupons } = await readContents(packId);
  // Access is locked by product, in the order of their ids.
  for (const product of products.toSorted((a, b) => (a.id < b.id ? -1 : 1))) {
    await deliverProduct(product, { userId, source, sourceId });
  }
  for (const { id: couponId, quantity } of coupons) {
    await grantCoupon({ userId, couponId, quantity, sourceId });
  }
}

export async function receivePack(userId: string, packId: string): Promise<void> {
  const pack = await lockPack(packId);
  if (pack.state === 'draft') throw notFound(PACK_NOT_FOUND);
  if (pack.priceFen > 0) throw conflict(`“${pack.title}”需要购买，不能免费领取`);
  await deliverPack({ userId, productId: pack.id, source: 'gift' });
}
