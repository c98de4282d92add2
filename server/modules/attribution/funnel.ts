import { and, count, desc, eq, gte, isNotNull, lt, ne, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Funnel } from '@contract/attribution';
import type { Page } from '@contract/common';
import type { ParsedInput } from '@contract/index';
import { accounts } from '@server/modules/accounts';
import { isKeptOrder } from '@server/modules/campaigns';
import { orders } from '@server/modules/orders';
import { db } from '@server/runtime/context';
import { anyRow, selectPage } from '@server/runtime/database/queries';
import { addDays, startOfSchoolDay } from '@server/runtime/time';
import { reaches } from './tables';

const countIf = (condition: SQL): SQL<number> =>
  sql`count(*) filter (where ${condition})`.mapWith(Number);

/** What visitors did after the link counts, also once the period is over. */
export function readFunnel({
  from,
  to,
  by,
  ...page
}: ParsedInput<'GET /api/admin/funnel'>['query']): Promise<Page<Funnel>> {
  const first = db()
    .selectDistinctOn([reaches.visitorId])
    .from(reaches)
    .where(
      and(
        gte(reaches.createdAt, startOfSchoolDay(from)),
        lt(reaches.createdAt, startOfSchoolDay(addDays(to, 1))),
        by === 'channel' ? ne(reaches.channel, '') : isNotNull(reaches.sharerId),
      ),
    )
    .orderBy(reaches.visitorId, reaches.createdAt)
    .as('first');
  const sharers = alias(accounts, 'sharers');
  const [key, name] =
    by === 'channel' ? [first.channel, first.channel] : [sharers.id, sharers.name];
  const isLater = and(eq(orders.userId, first.visitorId), gte(orders.createdAt, first.createdAt));
  const keptFen = db()
    .select({ fen: sql`sum(${orders.totalFen} - ${orders.refundedFen})` })
    .from(orders)
    .where(and(isLater, isKeptOrder()));

  const funnels = db()
    .select({
      key: sql<string>`${key}`.as('key'),
      name: sql<string>`${name}`.as('name'),
      visitors: count().as('visitors'),
      signUps: countIf(gte(accounts.createdAt, first.createdAt)).as('sign_ups'),
      orderers: countIf(anyRow(orders, isLater)).as('orderers'),
      payers: countIf(anyRow(orders, and(isLater, isKeptOrder()))).as('payers'),
      paidFen: sql`coalesce(sum(${keptFen}), 0)`.mapWith(Number).as('paid_fen'),
    })
    .from(first)
    .leftJoin(accounts, eq(accounts.id, first.visitorId))
    .leftJoin(sharers, eq(sharers.id, first.sharerId))
    .groupBy(key, name)
    .orderBy(desc(count()), key);
  return selectPage(funnels.$dynamic(), page);
}
