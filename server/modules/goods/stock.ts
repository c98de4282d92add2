import { and, eq, gte, inArray, sql } from 'drizzle-orm';
import { MAX_GOODS_QUANTITY } from '@contract/goods';
import {
  inLockOrder,
  type OrderHook,
  type OrderItem,
  type SaleRules,
} from '@server/modules/orders';
import { hasShipped, isCalledOff } from '@server/modules/parcels';
import { db } from '@server/runtime/context';
import { conflict } from '@server/runtime/errors';
import { readGoods, selectGoods } from './records';
import { goods, takenStock } from './tables';

/** False if the stock would fall below zero, and so was left as it is. */
export async function changeStock(goodsId: string, change: number): Promise<boolean> {
  const changed = await db()
    .update(goods)
    .set({ stock: sql`${goods.stock} + ${change}` })
    .where(and(eq(goods.id, goodsId), gte(goods.stock, -change)))
    .returning({ id: goods.id });
  return changed.length > 0;
}

function describeShortage({ title, stock }: { title: string; stock: number }): string {
  return stock === 0 ? `“${title}”暂时缺货` : `“${title}”只剩 ${stock} 件`;
}

const goodsAmong = (items: OrderItem[]): OrderItem[] =>
  inLockOrder(items.filter(({ productType }) => productType === 'goods'));

async function giveBack(items: OrderItem[]): Promise<void> {
  for (const { id } of items) {
    const [taken] = await db().delete(takenStock).where(eq(takenStock.itemId, id)).returning();
    if (taken) await changeStock(taken.goodsId, taken.quantity);
  }
}

export const goodsSaleRules: SaleRules = {
  isShipped: true,
  isRepeatable: true,
  maxQuantity: MAX_GOODS_QUANTITY,
  async loadObjections(ids) {
    const onShelves = await selectGoods(inArray(goods.id, ids));
    return ({ id, title }, quantity) => {
      const stock = onShelves.find((one) => one.id === id)?.stock ?? 0;
      return stock < quantity ? describeShortage({ title, stock }) : undefined;
    };
  },
};

export const stockHook: OrderHook = {
  async placed({ items }) {
    for (const { id: itemId, productId: goodsId, quantity } of goodsAmong(items)) {
      if (!(await changeStock(goodsId, -quantity))) {
        throw conflict(describeShortage(await readGoods(goodsId)));
      }
      await db().insert(takenStock).values({ itemId, goodsId, quantity });
    }
  },

  closed: ({ items }) => giveBack(goodsAmong(items)),

  /** What has left the school is put back by staff, if it returns fit for sale. */
  async refunded(order) {
    const calledOff = goodsAmong(order.items).filter(isCalledOff);
    if (calledOff.length > 0 && !(await hasShipped(order))) await giveBack(calledOff);
  },
};
