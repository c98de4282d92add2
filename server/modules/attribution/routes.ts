import { count, countDistinct, desc, eq, max, sql } from 'drizzle-orm';
import { accounts } from '@server/modules/accounts';
import { phoneFor } from '@server/modules/staff';
import { db } from '@server/runtime/context';
import { asInstant, selectPage } from '@server/runtime/database/queries';
import { route } from '@server/runtime/http/route';
import { callerId } from '@server/runtime/tokens';
import { recordArrival, recordReach, recordShare } from './arrivals';
import { readFunnel } from './funnel';
import { reaches, shares } from './tables';

export const routes = [
  route('POST /api/consumer-oc/Share/share_record', ({ caller, body }) =>
    recordShare(caller.userId, body.page),
  ),

  route('POST /api/consumer-oc/Share/share_reach_record', async ({ caller, body }) => {
    await recordReach(callerId(caller), body);
  }),

  route('POST /api/consumer-uc/User/OnlineInsertCustomerTrends', ({ caller, body }) =>
    recordArrival(caller.userId, body),
  ),

  route('GET /api/admin/funnel', ({ query }) => readFunnel(query)),

  route('GET /api/admin/sharers', async ({ caller, query }) => {
    const reached = db()
      .select({ people: countDistinct(reaches.visitorId) })
      .from(reaches)
      .where(eq(reaches.sharerId, accounts.id));
    const sharers = db()
      .select({
        userId: accounts.id,
        name: accounts.name,
        phone: accounts.phone,
        shareCount: count().as('share_count'),
        reachedCount: sql`${reached}`.mapWith(Number).as('reached_count'),
        lastSharedAt: asInstant(sql<Date>`${max(shares.createdAt)}`).as('last_shared_at'),
      })
      .from(shares)
      .innerJoin(accounts, eq(accounts.id, shares.userId))
      .groupBy(accounts.id, accounts.name, accounts.phone)
      .orderBy(desc(count()), accounts.id);
    const { items, total } = await selectPage(sharers.$dynamic(), query);
    return { items: items.map((row) => ({ ...row, phone: phoneFor(caller, row.phone) })), total };
  }),
];
