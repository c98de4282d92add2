import {
  and,
  arrayContains,
  desc,
  eq,
  getTableColumns,
  inArray,
  isNull,
  or,
  sql,
  type SQL,
} from 'drizzle-orm';
import { findCampaigns, mayRewardSharing, readCampaign } from '@server/modules/campaigns';
import { listMaterialCards, materials, readOfferedMaterial } from '@server/modules/materials';
import { productCards } from '@server/modules/products';
import { drawOwnCode } from '@server/modules/sharing';
import { subjectLineIds } from '@server/modules/subjects';
import { countViewers, noteViewer } from '@server/modules/visits';
import { db, transaction } from '@server/runtime/context';
import { idFor } from '@server/runtime/database/columns';
import { foundRow, onlyRow, selectPage, slicePage } from '@server/runtime/database/queries';
import { route, routeInSteps } from '@server/runtime/http/route';
import { claim } from './claiming';
import { SERVICE_PAGE, serviceEditing } from './editing';
import { candidateServices as services, claims, type StoredService } from './tables';

const read = (id: string): Promise<StoredService> => readCampaign(services, id);

const toolIdOf = (serviceId: string, label: string): string => idFor('tool', serviceId, label);

const countClaims = (serviceId: string, where: SQL): Promise<number> =>
  db().$count(claims, and(eq(claims.serviceId, serviceId), where));

/** Those for one city come before those for all. */
const selectServices = (where?: SQL) =>
  db()
    .select({
      ...getTableColumns(services),
      viewCount: countViewers(services.id),
      claimCount: db().$count(claims, eq(claims.serviceId, services.id)),
    })
    .from(services)
    .where(where)
    .orderBy(eq(services.city, ''), desc(services.id))
    .$dynamic();

export const routes = [
  route('GET /api/consumer-uc/ExamineeDetail/GetCandidateServiceList', async ({ query }) => {
    const { subjectId, city } = query;
    const isWanted = and(
      eq(services.isOn, true),
      subjectId
        ? or(
            isNull(services.subjectId),
            inArray(services.subjectId, await subjectLineIds(subjectId)),
          )
        : undefined,
      city ? inArray(services.city, ['', city]) : undefined,
    );
    return selectPage(selectServices(isWanted), query);
  }),

  route('GET /api/consumer-uc/ExamineeDetail/GetCandidateServiceDetail', async ({ query }) =>
    onlyRow(await selectServices(eq(services.id, (await read(query.id)).id))),
  ),

  route('PUT /api/consumer-uc/ExamineeDetail/AddServiceNumberOfViews', async ({ caller, body }) =>
    noteViewer((await read(body.id)).id, caller),
  ),

  route(
    'GET /api/consumer-uc/ExamineeDetail/CheckUsersAlreadyInvolved',
    async ({ caller, query }) => ({
      isClaimed: (await countClaims(query.id, sql`${claims.userId} = ${caller.userId}`)) > 0,
    }),
  ),

  route('POST /api/consumer-uc/ExamineeDetail/ParticipateIn', ({ caller, body }) =>
    claim(caller.userId, body.id, body.referrerId),
  ),

  route(
    'GET /api/consumer-uc/ExamineeDetail/report_code_by_referrer',
    async ({ caller, query }) => ({
      count: await countClaims(query.id, eq(claims.referrerId, caller.userId)),
    }),
  ),

  route('GET /api/consumer-uc/ExamineeDetail/GetRecommendedColumnList', async ({ caller, query }) =>
    productCards((await read(query.id)).collectionIds, caller.userId),
  ),

  route(
    'GET /api/consumer-uc/ExamineeDetail/GetRecommendedColumnListByType',
    async ({ query }) => (await read(query.id)).tools,
  ),

  route('POST /api/consumer-uc/ExamineeDetail/AddToolColumnBrowse', async ({ caller, body }) => {
    const { id, tools } = await read(body.id);
    const { label } = foundRow(
      tools.filter((tool) => tool.label === body.label),
      '没有这个工具',
    );
    await noteViewer(toolIdOf(id, label), caller);
  }),

  route(
    'GET /api/consumer-uc/ExamineeDetail/GetHotlineInfoData',
    async ({ query }) => (await read(query.id)).hotlines,
  ),

  route(
    'GET /api/consumer-uc/ExamineeDetail/GetTweetsLibraryInfoByObjectId',
    async ({ query }) => (await read(query.id)).tweets,
  ),

  route('GET /api/consumer-uc/ExamineeDetail/GetMoreCourseInfoList', async ({ caller, query }) =>
    slicePage(await productCards((await read(query.id)).productIds, caller.userId), query),
  ),

  route('GET /api/consumer-uc/ExamineeDetail/GetMoreMaterialList', async ({ caller, query }) => {
    const where = inArray(materials.id, (await read(query.id)).materialIds);
    return listMaterialCards(caller.userId, { where, order: [] }, query);
  }),

  route('GET /api/consumer-uc/ExamineeDetail/GetMaterialInfo', async (call) => {
    const material = await readOfferedMaterial(call.query.id);
    const wanted = { where: eq(materials.id, material.id), order: [] };
    const { items } = await listMaterialCards(call.caller.userId, wanted, {
      PageIndex: 1,
      PageSize: 1,
    });
    const [service] = await findCampaigns(
      services,
      and(eq(services.isOn, true), arrayContains(services.materialIds, [material.id])),
    );
    return {
      ...onlyRow(items),
      serviceId: service?.id ?? null,
      mayAskFriends: material.unlocking === 'assist' && mayRewardSharing(material, call),
    };
  }),

  routeInSteps(
    'GET /api/consumer-uc/ExamineeDetail/GetAppletsQrCode',
    async ({ caller, platform, query }) => {
      const { id } = await transaction(() => read(query.id));
      return drawOwnCode({
        path: SERVICE_PAGE,
        params: { id },
        sharerId: caller.userId,
        platform,
        fallbackOrigin: query.origin,
      });
    },
  ),

  route('GET /api/admin/candidate-services', async ({ query }) => {
    const { items, total } = await selectPage(selectServices(), query);
    const rows = [];
    for (const service of items) {
      const toolUsers = [];
      for (const { label } of service.tools)
        toolUsers.push({ label, count: await countViewers(toolIdOf(service.id, label)) });
      rows.push({ ...service, toolUsers });
    }
    return { items: rows, total };
  }),
  route('POST /api/admin/candidate-services', serviceEditing.create),
  route('PUT /api/admin/candidate-services/{id}', serviceEditing.edit),

  route('GET /api/admin/candidate-services/materials', async () =>
    db()
      .select({ id: materials.id, title: materials.title })
      .from(materials)
      .orderBy(desc(materials.id)),
  ),
];
