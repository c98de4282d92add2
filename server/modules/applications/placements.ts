import { and, count, countDistinct, desc, eq, gte, lt, ne, sql, type SQL } from 'drizzle-orm';
import type { PlacementQuery, Tally } from '@contract/applications';
import type { Page } from '@contract/common';
import { companies } from '@server/modules/companies';
import { vacancies } from '@server/modules/vacancies';
import { db } from '@server/runtime/context';
import { onlyRow, selectPage } from '@server/runtime/database/queries';
import { addDays, startOfSchoolDay } from '@server/runtime/time';
import { applications } from './tables';

const countOf = (condition: SQL): SQL<number> =>
  sql`count(*) filter (where ${condition})`.mapWith(Number);

export async function reportPlacements({
  by,
  fairId,
  from,
  to,
  ...page
}: PlacementQuery): Promise<Page<Tally & { name: string }> & { all: Tally }> {
  const { state, createdAt } = applications;
  const tally = {
    applicantCount: countDistinct(applications.userId),
    sentCount: count(),
    seenCount: countOf(ne(state, 'sent')),
    invitedCount: countOf(eq(state, 'invited')),
    declinedCount: countOf(eq(state, 'declined')),
  };
  const where = and(
    fairId ? eq(applications.fairId, fairId) : undefined,
    from ? gte(createdAt, startOfSchoolDay(from)) : undefined,
    to ? lt(createdAt, startOfSchoolDay(addDays(to, 1))) : undefined,
  );
  const name = by === 'company' ? companies.name : vacancies.position;
  const groups = db()
    .select({ name, ...tally })
    .from(applications)
    .innerJoin(vacancies, eq(vacancies.id, applications.vacancyId))
    .innerJoin(companies, eq(companies.id, vacancies.companyId))
    .where(where)
    .groupBy(name)
    .orderBy(desc(count()), name);
  const all = onlyRow(await db().select(tally).from(applications).where(where));
  return { ...(await selectPage(groups.$dynamic(), page)), all };
}
