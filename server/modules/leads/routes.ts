import { and, desc, eq, getTableColumns, inArray, or, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { LEAD_STATES } from '@contract/leads';
import { accounts, readAccount } from '@server/modules/accounts';
import { phoneFor } from '@server/modules/staff';
import { db } from '@server/runtime/context';
import { asInstant, containsText, onlyRow, selectPage } from '@server/runtime/database/queries';
import { claimVersion } from '@server/runtime/database/versions';
import { invalidField } from '@server/runtime/errors';
import { route, type StaffMember } from '@server/runtime/http/route';
import { followsLeads } from './recording';
import { leads } from './tables';

const isSeenBy = ({ userId, permissions }: StaffMember): SQL | undefined =>
  permissions.has('growth.manage') ? undefined : eq(leads.salespersonId, userId);

export const routes = [
  route('GET /api/admin/leads', async ({ caller, query }) => {
    const { state, salespersonId, keyword } = query;
    const sharers = alias(accounts, 'sharers');
    const mentions = (word: string): SQL | undefined =>
      or(
        containsText(leads.name, word),
        containsText(leads.sourceTitle, word),
        eq(leads.phone, word),
      );
    const matches = db()
      .select({
        ...getTableColumns(leads),
        createdAt: asInstant(leads.createdAt),
        sharerName: sharers.name,
        salespersonName: accounts.name,
      })
      .from(leads)
      .leftJoin(accounts, eq(accounts.id, leads.salespersonId))
      .leftJoin(sharers, eq(sharers.id, leads.sharerId))
      .where(
        and(
          isSeenBy(caller),
          state && eq(leads.state, state),
          salespersonId ? eq(leads.salespersonId, salespersonId) : undefined,
          keyword ? mentions(keyword) : undefined,
        ),
      )
      .orderBy(desc(leads.createdAt), leads.id);
    const { items, total } = await selectPage(matches.$dynamic(), query);
    return { items: items.map((row) => ({ ...row, phone: phoneFor(caller, row.phone) })), total };
  }),

  route('PUT /api/admin/leads/{id}', async ({ caller, params, body, audit }) => {
    const isIt = and(eq(leads.id, params.id), isSeenBy(caller));
    const version = await claimVersion(leads, isIt, body.version);
    const { sourceTitle } = onlyRow(
      await db()
        .update(leads)
        .set({ ...body, version })
        .where(isIt)
        .returning(),
    );
    audit({ target: `${sourceTitle}的线索：${LEAD_STATES[body.state]}` });
  }),

  route('POST /api/admin/leads/assign', async ({ body: { ids, salespersonId }, audit }) => {
    if (!(await followsLeads(salespersonId))) {
      throw invalidField('salespersonId', '这位员工没有“跟进分给自己的线索”权限');
    }
    const moved = await db()
      .update(leads)
      .set({ salespersonId })
      .where(inArray(leads.id, ids))
      .returning({ id: leads.id });
    const { id, name } = await readAccount(salespersonId);
    audit({ target: `${name}（${moved.length} 条线索）`, people: [{ id, name }] });
  }),
];
