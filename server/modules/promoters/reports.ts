import { and, desc, eq, getTableColumns, gt, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Page, PageRequest } from '@contract/common';
import type { CommissionKind, CommissionState, PromoterContact } from '@contract/promoters';
import { accounts, publicNameSql } from '@server/modules/accounts';
import { orderItems, orders } from '@server/modules/orders';
import { db, now } from '@server/runtime/context';
import { asInstant, onlyRow, selectPage } from '@server/runtime/database/queries';
import { commissions, customers, promoters } from './tables';

const { amountFen, paidFen } = commissions;

const totalOf = (fen: SQLWrapper): SQL<number> => sql`coalesce(sum(${fen}), 0)`.mapWith(Number);
const owedFen = (): SQL<number> => sql`greatest(${paidFen} - ${amountFen}, 0)`;

const stateOf = (): SQL<CommissionState> =>
  sql`case when ${amountFen} = 0 then 'reversed' when ${paidFen} < ${amountFen} then 'pending' else 'settled' end`;

export const isInState = (state?: CommissionState): SQL | undefined =>
  state && eq(stateOf(), state);

export const isCustomerOf = (promoterId: string | SQLWrapper): SQL | undefined =>
  and(eq(customers.promoterId, promoterId), gt(customers.expiresAt, now()));

/** `where` may name the columns of the query around it. */
export const earnedWhere = (where: SQL | undefined): SQL<number> =>
  sql`${db()
    .select({ fen: totalOf(amountFen) })
    .from(commissions)
    .where(where)}`.mapWith(Number);

export async function totalEarnings(
  userId: string,
): Promise<Record<'pendingFen' | 'settledFen' | 'owedFen', number>> {
  return onlyRow(
    await db()
      .select({
        pendingFen: totalOf(sql`greatest(${amountFen} - ${paidFen}, 0)`),
        settledFen: totalOf(sql`least(${amountFen}, ${paidFen})`),
        owedFen: totalOf(owedFen()),
      })
      .from(commissions)
      .where(eq(commissions.userId, userId)),
  );
}

export function selectCommissions(where: SQL | undefined) {
  const buyers = alias(accounts, 'buyers');
  return db()
    .select({
      ...getTableColumns(commissions),
      createdAt: asInstant(commissions.createdAt),
      dueAt: asInstant(commissions.dueAt),
      state: stateOf(),
      owedFen: owedFen(),
      title: orderItems.title,
      orderNumber: orders.number,
      buyerName: buyers.name,
      name: accounts.name,
      phone: accounts.phone,
    })
    .from(commissions)
    .innerJoin(orderItems, eq(orderItems.id, commissions.itemId))
    .innerJoin(orders, eq(orders.id, orderItems.orderId))
    .innerJoin(buyers, eq(buyers.id, orders.userId))
    .innerJoin(accounts, eq(accounts.id, commissions.userId))
    .where(where)
    .orderBy(desc(commissions.createdAt), commissions.id)
    .$dynamic();
}

const contactColumns = (userId: string, kind: CommissionKind) => ({
  id: accounts.id,
  name: publicNameSql(),
  earnedFen: earnedWhere(
    and(
      eq(commissions.userId, userId),
      eq(commissions.kind, kind),
      eq(commissions.contactId, accounts.id),
    ),
  ),
});

export function listCustomers(userId: string, page: PageRequest): Promise<Page<PromoterContact>> {
  const bound = db()
    .select({
      ...contactColumns(userId, 'promotion'),
      since: asInstant(customers.boundAt),
      until: asInstant(customers.expiresAt),
    })
    .from(customers)
    .innerJoin(accounts, eq(accounts.id, customers.userId))
    .where(isCustomerOf(userId))
    .orderBy(desc(customers.boundAt), accounts.id);
  return selectPage(bound.$dynamic(), page);
}

export function listInvited(userId: string, page: PageRequest): Promise<Page<PromoterContact>> {
  const invited = db()
    .select({
      ...contactColumns(userId, 'invitation'),
      since: asInstant(promoters.createdAt),
      until: sql<null>`null`,
    })
    .from(promoters)
    .innerJoin(accounts, eq(accounts.id, promoters.userId))
    .where(and(eq(promoters.inviterId, userId), eq(promoters.state, 'approved')))
    .orderBy(desc(promoters.createdAt), accounts.id);
  return selectPage(invited.$dynamic(), page);
}
