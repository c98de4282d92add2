import { eq, inArray } from 'drizzle-orm';
import { revokeCoupons } from '@server/modules/coupons';
import {
  saleRulesOf,
  type OrderHook,
  type OrderItem,
  type SaleRules,
} from '@server/modules/orders';
import { db, now } from '@server/runtime/context';
import { PACK_NOT_FOUND, readContents, selectPacks } from './records';
import { giftPacks, takings } from './tables';
import { claimPack, loadPackObjections } from './taking';

const packsAmong = (items: OrderItem[]): OrderItem[] =>
  items
    .filter(({ productType }) => productType === 'gift-pack')
    .toSorted((a, b) => (a.productId < b.productId ? -1 : 1));

export const packSaleRules: SaleRules = {
  async loadObjections(ids, userId) {
    const packs = await selectPacks(inArray(giftPacks.id, ids));
    const objectionTo = await loadPackObjections(packs, userId, 'order');
    return ({ id }) => {
      const pack = packs.find((one) => one.id === id);
      return pack ? objectionTo(pack) : PACK_NOT_FOUND;
    };
  },

  /** The order has already revoked the entitlements, which carry its item's id. */
  async revoke(item, userId) {
    for (const { id: productId, type } of (await readContents(item.productId)).products) {
      await saleRulesOf(type).revoke?.({ ...item, productId, productType: type }, userId);
    }
    await revokeCoupons(item.id);
  },
};

export const packOrderHook: OrderHook = {
  async placed({ id: orderId, userId, items }) {
    for (const { id: sourceId, productId: packId } of packsAmong(items)) {
      await claimPack({ packId, userId, source: 'order', sourceId, orderId });
    }
  },

  async closed({ items }) {
    for (const { id } of packsAmong(items)) {
      await db().delete(takings).where(eq(takings.sourceId, id));
    }
  },

  /** Here and not in `revoke`, which an order that is refunded before its delivery never reaches. */
  async refunded(_order, revoked) {
    const itemIds = packsAmong(revoked).map(({ id }) => id);
    if (itemIds.length === 0) return;
    await db().update(takings).set({ revokedAt: now() }).where(inArray(takings.sourceId, itemIds));
  },
};
