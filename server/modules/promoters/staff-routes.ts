import { and, desc, eq, getTableColumns } from 'drizzle-orm';
import { PROMOTER_STATES } from '@contract/promoters';
import { accounts, matchesKeyword, readAccount } from '@server/modules/accounts';
import { phoneFor, seesPhones } from '@server/modules/staff';
import { db } from '@server/runtime/context';
import { asInstant, selectPage } from '@server/runtime/database/queries';
import { route } from '@server/runtime/http/route';
import { decide } from './joining';
import { readProgramme, saveProgramme } from './programme';
import { earnedWhere, isCustomerOf, isInState, selectCommissions } from './reports';
import { commissions, customers, promoters } from './tables';

export const staffRoutes = [
  route('GET /api/admin/promoter-programme', readProgramme),

  route('PUT /api/admin/promoter-programme', async ({ body, audit }) =>
    audit({ target: '推广计划', changes: await saveProgramme(body) }),
  ),

  route('GET /api/admin/promoters', async ({ caller, query: { state, keyword, ...page } }) => {
    const matches = db()
      .select({
        ...getTableColumns(promoters),
        createdAt: asInstant(promoters.createdAt),
        name: accounts.name,
        phone: accounts.phone,
        customerCount: db().$count(customers, isCustomerOf(promoters.userId)),
        earnedFen: earnedWhere(eq(commissions.userId, promoters.userId)),
      })
      .from(promoters)
      .innerJoin(accounts, eq(accounts.id, promoters.userId))
      .where(
        and(
          state && eq(promoters.state, state),
          keyword ? matchesKeyword(keyword, seesPhones(caller)) : undefined,
        ),
      )
      .orderBy(desc(eq(promoters.state, 'waiting')), desc(promoters.createdAt), promoters.userId);
    const { items, total } = await selectPage(matches.$dynamic(), page);
    return { items: items.map((row) => ({ ...row, phone: phoneFor(caller, row.phone) })), total };
  }),

  route('PUT /api/admin/promoters/{id}', async ({ params, body, audit }) => {
    const isChanged = await decide(params.id, body);
    const { id, name } = await readAccount(params.id);
    const target = `${name}：${PROMOTER_STATES[body.state]}`;
    audit(isChanged ? { target, people: [{ id, name }] } : null);
  }),

  route('GET /api/admin/commissions', async ({ caller, query }) => {
    const { items, total } = await selectPage(selectCommissions(isInState(query.state)), query);
    return { items: items.map((row) => ({ ...row, phone: phoneFor(caller, row.phone) })), total };
  }),
];
