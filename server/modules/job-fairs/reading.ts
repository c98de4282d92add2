import { and, desc, eq, getTableColumns, isNotNull, sql, type SQL } from 'drizzle-orm';
import type { Company } from '@contract/companies';
import type { Page, PageRequest } from '@contract/common';
import type { Fair, FairRole } from '@contract/job-fairs';
import { companies, companyPresenter, isApproved } from '@server/modules/companies';
import { vacancies } from '@server/modules/vacancies';
import { db, now } from '@server/runtime/context';
import {
  anyRow,
  asInstant,
  containsText,
  foundRow,
  selectPage,
} from '@server/runtime/database/queries';
import { fairEntries as entries, fairs, fairVacancies } from './tables';

export const FAIR_GONE = '招聘会不存在或已取消';

export const isPublished = (): SQL => eq(fairs.isPublished, true);

export function selectFairs(viewerId: string | null, where?: SQL) {
  const { startsAt, endsAt } = fairs;
  const moment = now().toISOString();
  const isOfIt = eq(entries.fairId, fairs.id);
  const countOf = (condition: SQL): SQL<number> => db().$count(entries, and(isOfIt, condition));
  const myRole = db()
    .select({ role: entries.role })
    .from(entries)
    .where(and(isOfIt, sql`${entries.userId} = ${viewerId}`));
  return db()
    .select({
      ...getTableColumns(fairs),
      startsAt: asInstant(startsAt),
      endsAt: asInstant(endsAt),
      phase: sql<
        Fair['phase']
      >`case when ${endsAt} <= ${moment} then 'ended' when ${startsAt} <= ${moment} then 'running' else 'coming' end`,
      seekerCount: countOf(eq(entries.role, 'seeker')),
      companyCount: countOf(eq(entries.role, 'company')),
      checkedInCount: countOf(isNotNull(entries.checkedInAt)),
      myRole: sql<FairRole | null>`${myRole}`,
    })
    .from(fairs)
    .where(where)
    .orderBy(sql`case when ${endsAt} > ${moment} then ${startsAt} end`, desc(startsAt), fairs.id)
    .$dynamic();
}

export async function readFair(viewerId: string | null, id: string): Promise<Fair> {
  return foundRow(await selectFairs(viewerId, and(eq(fairs.id, id), isPublished())), FAIR_GONE);
}

export async function readAnyFair(id: string): Promise<Fair> {
  return foundRow(await selectFairs(null, eq(fairs.id, id)), FAIR_GONE);
}

/** A condition on `vacancies`. */
export const isBroughtTo = (fairId: string): SQL =>
  anyRow(
    fairVacancies,
    and(eq(fairVacancies.fairId, fairId), eq(fairVacancies.vacancyId, vacancies.id)),
  );

export async function listCompanies({
  id,
  keyword,
  ...page
}: PageRequest & { id?: string; keyword?: string }): Promise<Page<Company>> {
  const isAt = (fair: Fair): SQL =>
    anyRow(
      entries,
      and(
        eq(entries.fairId, fair.id),
        eq(entries.userId, companies.userId),
        eq(entries.role, 'company'),
      ),
    );
  const where = and(
    isApproved(),
    id ? isAt(await readFair(null, id)) : undefined,
    keyword ? containsText(companies.name, keyword) : undefined,
  );
  const { items, total } = await selectPage(
    db().select().from(companies).where(where).orderBy(companies.id).$dynamic(),
    page,
  );
  return { items: items.map(await companyPresenter()), total };
}
