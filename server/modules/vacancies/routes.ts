import { and, desc, eq } from 'drizzle-orm';
import { recruitAs, waitingFirst } from '@server/modules/companies';
import { db, now } from '@server/runtime/context';
import { anyRow } from '@server/runtime/database/queries';
import { route } from '@server/runtime/http/route';
import { createVacancy, editVacancy, markVacancy, vetVacancy } from './offering';
import {
  listCoursesFor,
  listPositionsAfter,
  listPreparations,
  setPreparation,
} from './preparation';
import {
  isOpen,
  listCities,
  mentions,
  pageOfOffers,
  readVacancy,
  searchVacancies,
  selectOffers,
} from './reading';
import { recommendVacancies } from './recommending';
import { vacancies, vacancyVisits as visits } from './tables';

const seekerRoutes = [
  route('GET /api/consumer-uc/JobRecruitment/SearchJobList', ({ query }) => searchVacancies(query)),

  route('GET /api/consumer-uc/JobRecruitment/GetJobCityList', listCities),

  route('GET /api/consumer-uc/JobRecruitment/GetJobInfo', ({ caller, query }) =>
    readVacancy(caller.userId, query.id),
  ),

  route('GET /api/consumer-uc/User/ListOfAvailableJobs', ({ caller, query }) =>
    recommendVacancies(caller.userId, query),
  ),

  route(
    'POST /api/consumer-uc/JobRecruitment/AddBrowseInfo',
    async ({ caller: { userId }, body }) => {
      const { id: vacancyId } = await readVacancy(userId, body.id);
      await db()
        .insert(visits)
        .values({ userId, vacancyId, at: now() })
        .onConflictDoUpdate({
          target: [visits.schoolId, visits.userId, visits.vacancyId],
          set: { at: now() },
        });
    },
  ),

  route('GET /api/consumer-uc/JobRecruitment/GetBrowseInfoList', ({ caller, query }) => {
    const isMyVisit = and(eq(visits.userId, caller.userId), eq(visits.vacancyId, vacancies.id));
    const visitedAt = db().select({ at: visits.at }).from(visits).where(isMyVisit);
    const visited = selectOffers(and(isOpen(), anyRow(visits, isMyVisit)));
    return pageOfOffers(visited.orderBy(desc(visitedAt), vacancies.id), query);
  }),

  route('GET /api/consumer-oc/PostGood/GetList', async ({ caller, query }) =>
    listCoursesFor((await readVacancy(caller.userId, query.id)).position, caller.userId),
  ),

  route('GET /api/consumer-oc/PostGood/Get', ({ query }) => listPositionsAfter(query.productId)),
];

const companyRoutes = [
  route('GET /api/consumer-uc/JobRecruitment/company-job', async ({ caller, query }) => {
    const company = await recruitAs(caller.userId, 'company.edit');
    return pageOfOffers(selectOffers(eq(vacancies.companyId, company.id)), query);
  }),

  route('POST /api/consumer-uc/JobRecruitment/CucCreateJob', ({ caller, body }) =>
    createVacancy(caller.userId, body),
  ),

  route('PUT /api/consumer-uc/JobRecruitment/CucUpdateJob', ({ caller, body }) =>
    editVacancy(caller.userId, body),
  ),

  route('PUT /api/consumer-uc/JobRecruitment/UpDownShelves', ({ caller, query }) =>
    markVacancy(caller.userId, query.id, { isUp: query.UpOrDownShelves }),
  ),

  route('DELETE /api/consumer-uc/JobRecruitment/CucDeleteJobStation', ({ caller, query }) =>
    markVacancy(caller.userId, query.id, { isDeleted: true }),
  ),
];

const staffRoutes = [
  route('GET /api/admin/vacancies', ({ query: { state, keyword, ...page } }) => {
    const matches = selectOffers(and(state && eq(vacancies.state, state), mentions(keyword)));
    return pageOfOffers(
      matches.orderBy(waitingFirst(vacancies), desc(vacancies.updatedAt), vacancies.id),
      page,
    );
  }),

  route('POST /api/admin/vacancies/{id}/approve', async ({ params, body, audit }) =>
    audit({ target: await vetVacancy(params.id, body) }),
  ),

  route('POST /api/admin/vacancies/{id}/reject', async ({ params, body, audit }) =>
    audit({ target: await vetVacancy(params.id, body) }),
  ),

  route('GET /api/admin/position-courses', ({ query }) => listPreparations(query)),

  route('PUT /api/admin/position-courses', async ({ body, audit }) => {
    await setPreparation(body.position, body.productIds);
    audit({ target: body.position });
  }),
];

export const routes = [...seekerRoutes, ...companyRoutes, ...staffRoutes];
