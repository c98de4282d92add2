import { and, desc, eq, not, sql, type SQL } from 'drizzle-orm';
import type { Application, ApplicationQuery } from '@contract/applications';
import type { Page } from '@contract/common';
import { companies } from '@server/modules/companies';
import { hidesFrom } from '@server/modules/resumes';
import { vacancies } from '@server/modules/vacancies';
import { db } from '@server/runtime/context';
import { asInstant, selectPage } from '@server/runtime/database/queries';
import { applications } from './tables';

/** For a query that has joined the job. */
export const isReceivedBy = (companyId: string): SQL | undefined =>
  and(eq(vacancies.companyId, companyId), not(hidesFrom(applications.userId, companyId)));

export function selectApplications(where: SQL | undefined) {
  const { id, state, note, jobTitle, userId, resume, createdAt } = applications;
  return db()
    .select({
      ...{ id, state, note, jobTitle },
      jobId: sql<string | null>`case when not ${vacancies.isDeleted} then ${vacancies.id} end`,
      companyName: companies.name,
      applicant: {
        id: userId,
        name: sql<string>`${resume} ->> 'name'`,
        summary: sql<string>`concat_ws(' · ', ${resume} ->> 'educationName', ${resume} ->> 'experienceName', ${resume} ->> 'city')`,
      },
      createdAt: asInstant(createdAt),
    })
    .from(applications)
    .innerJoin(vacancies, eq(vacancies.id, applications.vacancyId))
    .innerJoin(companies, eq(companies.id, vacancies.companyId))
    .where(where)
    .orderBy(desc(createdAt), desc(id))
    .$dynamic();
}

export function listApplications(
  whose: SQL | undefined,
  { state, jobId, fairId, ...page }: ApplicationQuery,
): Promise<Page<Application>> {
  const where = and(
    whose,
    state && eq(applications.state, state),
    jobId ? eq(applications.vacancyId, jobId) : undefined,
    fairId ? eq(applications.fairId, fairId) : undefined,
  );
  return selectPage(selectApplications(where), page);
}
