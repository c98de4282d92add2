import { and, eq, inArray } from 'drizzle-orm';
import { listCampaigns, readCampaign } from '@server/modules/campaigns';
import { examinations, selectExams } from '@server/modules/examinations';
import { db } from '@server/runtime/context';
import { anyRow, foundRow, slicePage } from '@server/runtime/database/queries';
import { pointOf } from '@server/runtime/geography';
import { route, routeInSteps } from '@server/runtime/http/route';
import { assertSelf } from '@server/runtime/tokens';
import { importSites, siteEditing } from './editing';
import { findSites, matches } from './finding';
import { collectedSites as collected, sites } from './tables';

export const routes = [
  route('GET /api/consumer-oc/Site/list', async ({ caller, query }) =>
    slicePage(await findSites(caller.userId, query, await matches(query)), query),
  ),

  route('GET /api/consumer-oc/Site/collect_site_list', async ({ caller: { userId }, query }) => {
    const isMine = anyRow(
      collected,
      and(eq(collected.userId, userId), eq(collected.siteId, sites.id)),
    );
    return slicePage(await findSites(userId, query, isMine), query);
  }),

  route('GET /api/consumer-oc/Site/{id}', async ({ caller, params, query }) => {
    assertSelf(caller, query.onlineUserId);
    return foundRow(
      await findSites(caller.userId, query, eq(sites.id, params.id)),
      '考点不存在或已撤下',
    );
  }),

  route('GET /api/consumer-oc/Examination/listBySite', async ({ caller, query }) => {
    const { examIds } = await readCampaign(sites, query.id);
    return selectExams(
      caller.userId,
      and(inArray(examinations.id, examIds), eq(examinations.isOn, true)),
    );
  }),

  route('POST /api/consumer-oc/Site/collect_site', async ({ caller: { userId }, body }) => {
    const { id: siteId } = await readCampaign(sites, body.id);
    await db().insert(collected).values({ userId, siteId }).onConflictDoNothing();
  }),

  route('POST /api/consumer-oc/Site/cancle_collect_site', async ({ caller, body }) => {
    await db()
      .delete(collected)
      .where(and(eq(collected.userId, caller.userId), eq(collected.siteId, body.id)));
  }),

  route('GET /api/admin/exam-sites', ({ query }) =>
    listCampaigns(sites, query, {}, (site) => ({
      ...site,
      point: pointOf(site),
      distanceMetres: null,
      isCollected: false,
    })),
  ),
  route('POST /api/admin/exam-sites', siteEditing.create),
  route('PUT /api/admin/exam-sites/{id}', siteEditing.edit),
  routeInSteps('POST /api/admin/exam-sites/import', importSites),
];
