import { and, desc, eq } from 'drizzle-orm';
import { readOptions } from '@server/modules/dictionaries';
import { db } from '@server/runtime/context';
import { containsText, selectPage } from '@server/runtime/database/queries';
import { route } from '@server/runtime/http/route';
import {
  companyPresenter,
  findOwnCompany,
  permissionsIn,
  presentToInsiders,
  readApprovedCompany,
} from './reading';
import { editCompany, registerCompany, vetCompany } from './registering';
import { companies } from './tables';
import { waitingFirst } from './vetting';

export const routes = [
  route('POST /api/consumer-oc/Recruit/CreateCompany', ({ caller, body }) =>
    registerCompany(caller.userId, body),
  ),

  route('PUT /api/consumer-oc/Recruit/UpdateCompany', ({ caller, query, body }) =>
    editCompany(caller.userId, query.id, body),
  ),

  route('GET /api/consumer-oc/Recruit/GetMyCompany', async ({ caller }) => {
    const own = await findOwnCompany(caller.userId);
    const [company = null] = await presentToInsiders(own ? [own] : []);
    return { company };
  }),

  route('GET /api/consumer-uc/User/GetUserPermissionList', async ({ caller }) =>
    permissionsIn(await findOwnCompany(caller.userId)),
  ),

  route('GET /api/consumer-oc/Recruit/GetCompanyTagList', async () =>
    (await readOptions('CompanyTag')).flatMap(({ label, isRetired }) => (isRetired ? [] : label)),
  ),

  route('GET /api/consumer-uc/JobRecruitment/GetCompanyInfo', async ({ query }) =>
    (await companyPresenter())(await readApprovedCompany(query.id)),
  ),

  route('GET /api/admin/companies', async ({ query: { state, keyword, ...page } }) => {
    const matches = db()
      .select()
      .from(companies)
      .where(
        and(
          state && eq(companies.state, state),
          keyword ? containsText(companies.name, keyword) : undefined,
        ),
      )
      .orderBy(waitingFirst(companies), desc(companies.id));
    const { items, total } = await selectPage(matches.$dynamic(), page);
    return { items: await presentToInsiders(items), total };
  }),

  route('POST /api/admin/companies/{id}/approve', async ({ params, body, audit }) =>
    audit({ target: (await vetCompany(params.id, body)).name }),
  ),

  route('POST /api/admin/companies/{id}/reject', async ({ params, body, audit }) =>
    audit({ target: (await vetCompany(params.id, body)).name }),
  ),
];
