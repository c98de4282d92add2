import { and, countDistinct, desc, eq, gt, isNotNull, sql, type SQL } from 'drizzle-orm';
import type { Buyer } from '@contract/campaigns';
import { accounts, maskName } from '@server/modules/accounts';
import { orderItems, orders } from '@server/modules/orders';
import { db } from '@server/runtime/context';
import { asInstant, onlyRow } from '@server/runtime/database/queries';

const SHOWN_BUYERS = 10;

/** A condition on `orders`: money was paid, and not all of it has gone back. */
export const isKeptOrder = (): SQL | undefined =>
  and(isNotNull(orders.paidAt), gt(orders.totalFen, orders.refundedFen));

const isKeptItem = (): SQL | undefined =>
  and(isNotNull(orders.paidAt), gt(orderItems.totalFen, orderItems.refundedFen));

/** `where` is a condition on `orders` and `orderItems`, here and below. */
export async function listBuyers(where: SQL | undefined): Promise<Buyer[]> {
  const rows = await db()
    .select({
      id: orderItems.id,
      name: accounts.name,
      title: orderItems.title,
      paidAt: asInstant(sql<Date>`${orders.paidAt}`),
    })
    .from(orderItems)
    .innerJoin(orders, eq(orders.id, orderItems.orderId))
    .innerJoin(accounts, eq(accounts.id, orders.userId))
    .where(and(isKeptItem(), where))
    .orderBy(desc(orders.paidAt), orderItems.id)
    .limit(SHOWN_BUYERS);
  return rows.map((row) => ({ ...row, name: maskName(row.name) }));
}

const keptFen = (): SQL<number> =>
  sql`coalesce(sum(${orderItems.totalFen} - ${orderItems.refundedFen}), 0)`.mapWith(Number);

const selectKept = (totals: Record<string, SQL<number>>, where: SQL | undefined) =>
  db()
    .select(totals)
    .from(orderItems)
    .innerJoin(orders, eq(orders.id, orderItems.orderId))
    .where(and(isKeptItem(), where));

/** `totalPurchases` as subqueries, for a list. */
export function purchaseFigures(
  where: SQL | undefined,
): Record<'orderCount' | 'soldFen', SQL<number>> {
  const figure = (total: SQL<number>): SQL<number> =>
    sql`${selectKept({ total }, where)}`.mapWith(Number);
  return { orderCount: figure(countDistinct(orders.id)), soldFen: figure(keptFen()) };
}

/** Less refunds. */
export async function totalPurchases(
  where: SQL | undefined,
): Promise<{ orderCount: number; soldFen: number }> {
  const totals = { orderCount: countDistinct(orders.id), soldFen: keptFen() };
  const { orderCount = 0, soldFen = 0 } = onlyRow(await selectKept(totals, where));
  return { orderCount, soldFen };
}
