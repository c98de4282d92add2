import { and, desc, eq, type SQL } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import type { Page, PageRequest } from '@contract/common';
import { companies } from '@server/modules/companies';
import { db, now } from '@server/runtime/context';
import { anyRow, asInstant, foundRow, selectPage } from '@server/runtime/database/queries';
import { hidings, viewings } from './tables';

/** The condition that the person hides from the company. It outranks visibility and applications. */
export const hidesFrom = (person: AnyPgColumn | string, companyId: string): SQL =>
  anyRow(hidings, and(eq(hidings.userId, person), eq(hidings.companyId, companyId)));

export async function hideFrom(
  userId: string,
  companyId: string,
  isHidden: boolean,
): Promise<void> {
  if (!isHidden) {
    await db()
      .delete(hidings)
      .where(and(eq(hidings.userId, userId), eq(hidings.companyId, companyId)));
    return;
  }
  foundRow(await db().select().from(companies).where(eq(companies.id, companyId)), '企业不存在');
  await db().insert(hidings).values({ userId, companyId }).onConflictDoNothing();
}

export async function recordViewing(userId: string, companyId: string): Promise<void> {
  await db()
    .insert(viewings)
    .values({ userId, companyId })
    .onConflictDoUpdate({
      target: [viewings.schoolId, viewings.userId, viewings.companyId],
      set: { at: now() },
    });
}

export function listCompaniesIn(
  table: typeof hidings | typeof viewings,
  userId: string,
  page: PageRequest,
): Promise<Page<{ id: string; name: string; viewedAt: string }>> {
  const matches = db()
    .select({ id: companies.id, name: companies.name, viewedAt: asInstant(table.at) })
    .from(table)
    .innerJoin(companies, eq(companies.id, table.companyId))
    .where(eq(table.userId, userId))
    .orderBy(desc(table.at), companies.id);
  return selectPage(matches.$dynamic(), page);
}
