import { and, count, desc, eq, gte, or, type SQL } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import type { Page, PageRequest } from '@contract/common';
import type { Vacancy, VacancyDetails, VacancySearch } from '@contract/vacancies';
import {
  companies,
  companyPresenter,
  isApproved,
  type StoredCompany,
} from '@server/modules/companies';
import { readLabels } from '@server/modules/dictionaries';
import { db } from '@server/runtime/context';
import { containsText, foundRow, selectPage } from '@server/runtime/database/queries';
import { vacancies, type StoredVacancy } from './tables';

export const VACANCY_GONE = '职位不存在，可能已被删除';
const MAX_CITIES = 60;

export interface Offer {
  vacancy: StoredVacancy;
  company: StoredCompany;
}

const isVetted = (): SQL | undefined => and(eq(vacancies.state, 'approved'), isApproved());

/** For a query that has joined the company. */
export const isOpen = (): SQL | undefined =>
  and(isVetted(), eq(vacancies.isUp, true), eq(vacancies.isDeleted, false));

export function selectOffers(where: SQL | undefined) {
  return db()
    .select({ vacancy: vacancies, company: companies })
    .from(vacancies)
    .innerJoin(companies, eq(companies.id, vacancies.companyId))
    .where(and(eq(vacancies.isDeleted, false), where))
    .orderBy(desc(vacancies.updatedAt), desc(vacancies.id))
    .$dynamic();
}

/** Gives a way to show jobs, having read what they all need once. */
export async function offerPresenter(): Promise<(offer: Offer) => Vacancy> {
  const presentCompany = await companyPresenter();
  const experienceOf = await readLabels('WorkExperience');
  const educationOf = await readLabels('Education');
  const certificateOf = await readLabels('CertificateType');
  return ({ vacancy, company }) => ({
    ...vacancy,
    company: presentCompany(company),
    updatedAt: vacancy.updatedAt.toISOString(),
    requirements: [
      experienceOf(vacancy.experience) || '经验不限',
      educationOf(vacancy.education) || '学历不限',
      certificateOf(vacancy.certificateType),
    ].filter(Boolean),
  });
}

export async function pageOfOffers(
  query: ReturnType<typeof selectOffers>,
  page: PageRequest,
): Promise<Page<Vacancy>> {
  const { items, total } = await selectPage(query, page);
  return { items: items.map(await offerPresenter()), total };
}

export function mentions(keyword: string | undefined): SQL | undefined {
  const columns = [vacancies.title, vacancies.position, companies.name];
  return keyword ? or(...columns.map((column) => containsText(column, keyword))) : undefined;
}

export function searchVacancies(search: VacancySearch): Promise<Page<Vacancy>> {
  const is = (column: AnyPgColumn, wanted?: string): SQL | undefined =>
    wanted ? eq(column, wanted) : undefined;
  const asksAtMost = (column: AnyPgColumn, wanted?: string): SQL | undefined =>
    wanted ? or(eq(column, wanted), eq(column, '')) : undefined;
  const where = and(
    isOpen(),
    mentions(search.keyword),
    is(vacancies.companyId, search.companyId),
    is(vacancies.city, search.city),
    is(vacancies.position, search.position),
    is(companies.industry, search.industry),
    asksAtMost(vacancies.education, search.education),
    asksAtMost(vacancies.experience, search.experience),
    search.salaryYuan ? gte(vacancies.salaryMaxYuan, search.salaryYuan) : undefined,
  );
  return pageOfOffers(selectOffers(where), search);
}

export async function listCities(): Promise<string[]> {
  const rows = await db()
    .select({ city: vacancies.city })
    .from(vacancies)
    .innerJoin(companies, eq(companies.id, vacancies.companyId))
    .where(isOpen())
    .groupBy(vacancies.city)
    .orderBy(desc(count()), vacancies.city)
    .limit(MAX_CITIES);
  return rows.map(({ city }) => city);
}

export async function readVacancy(viewerId: string | null, id: string): Promise<VacancyDetails> {
  const isShown = or(isVetted(), viewerId ? eq(companies.userId, viewerId) : undefined);
  const offer = foundRow(await selectOffers(and(eq(vacancies.id, id), isShown)), VACANCY_GONE);
  const { vacancy, company } = offer;
  return {
    ...(await offerPresenter())(offer),
    recruiterId: company.userId,
    recruiterName: company.contactName,
    isOpen: vacancy.isUp && vacancy.state === 'approved' && company.state === 'approved',
  };
}
