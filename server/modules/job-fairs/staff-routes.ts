import { and, desc, eq, or } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { accounts } from '@server/modules/accounts';
import { companies } from '@server/modules/companies';
import { phoneFor } from '@server/modules/staff';
import { db } from '@server/runtime/context';
import { asInstant, containsText, selectPage } from '@server/runtime/database/queries';
import { route } from '@server/runtime/http/route';
import { createFair, deleteFair, editFair } from './editing';
import { checkIn } from './entering';
import { readAnyFair, selectFairs } from './reading';
import { fairEntries as entries } from './tables';

export const staffRoutes = [
  route('GET /api/admin/job-fairs', ({ query }) => selectPage(selectFairs(null), query)),

  route('GET /api/admin/job-fairs/{id}', ({ params }) => readAnyFair(params.id)),

  route('POST /api/admin/job-fairs', ({ body, audit }) => {
    audit({ target: body.title });
    return createFair(body);
  }),

  route('PUT /api/admin/job-fairs/{id}', async ({ params, body, audit }) =>
    audit({ target: body.title, changes: await editFair(params.id, body) }),
  ),

  route('DELETE /api/admin/job-fairs/{id}', async ({ params, audit }) =>
    audit({ target: await deleteFair(params.id) }),
  ),

  route(
    'GET /api/admin/job-fairs/{id}/participants',
    async ({ caller, params, query: { role, keyword, ...page } }) => {
      const sharers = alias(accounts, 'sharers');
      const mentions = keyword
        ? or(containsText(accounts.name, keyword), containsText(companies.name, keyword))
        : undefined;
      const matches = db()
        .select({
          userId: entries.userId,
          role: entries.role,
          code: entries.code,
          name: accounts.name,
          phone: accounts.phone,
          companyName: companies.name,
          sharerName: sharers.name,
          checkedInAt: asInstant(entries.checkedInAt),
          createdAt: asInstant(entries.createdAt),
        })
        .from(entries)
        .innerJoin(accounts, eq(accounts.id, entries.userId))
        .leftJoin(companies, and(eq(companies.userId, entries.userId), eq(entries.role, 'company')))
        .leftJoin(sharers, eq(sharers.id, entries.sharerId))
        .where(and(eq(entries.fairId, params.id), role && eq(entries.role, role), mentions))
        .orderBy(desc(entries.createdAt), entries.userId);
      const { items, total } = await selectPage(matches.$dynamic(), page);
      return { items: items.map((row) => ({ ...row, phone: phoneFor(caller, row.phone) })), total };
    },
  ),

  route('POST /api/admin/job-fairs/{id}/check-in', async ({ params, body, audit }) => {
    const { id, name, wasCheckedIn } = await checkIn(params.id, body.code);
    audit(wasCheckedIn ? null : { target: name, people: [{ id, name }] });
    return { name, wasCheckedIn };
  }),
];
