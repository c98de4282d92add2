import {
  assertRunning,
  listBuyers,
  listCampaigns,
  readCampaign,
  showSchedule,
  purchaseFigures,
} from '@server/modules/campaigns';
import { recordLead } from '@server/modules/leads';
import { showForm, submitForm } from '@server/modules/micro-forms';
import { productCards } from '@server/modules/products';
import { db } from '@server/runtime/context';
import { foundRow } from '@server/runtime/database/queries';
import { route } from '@server/runtime/http/route';
import { eventEditing, findFormOf, isSoldBy } from './events';
import { events, shoppers } from './tables';

export const routes = [
  route('GET /api/consumer-oc/PromotionalActivities/GetAsync', async ({ query }) => {
    const event = await readCampaign(events, query.id);
    const [form] = await findFormOf(event);
    return { ...showSchedule(event), formId: form?.id ?? null };
  }),

  route(
    'GET /api/consumer-oc/PromotionalActivities/GetPromotionSettingsAsync',
    async ({ caller, query }) =>
      productCards((await readCampaign(events, query.id)).productIds, caller.userId),
  ),

  route('GET /api/consumer-oc/PromotionalActivities/GetPurchaseListAsync', async ({ query }) =>
    listBuyers(isSoldBy(await readCampaign(events, query.id))),
  ),

  route('GET /api/consumer-oc/PromotionalActivities/GetTitleAttributeBySort', async ({ query }) =>
    (await findFormOf(await readCampaign(events, query.id))).flatMap(
      (form) => showForm(form).blocks,
    ),
  ),

  route(
    'POST /api/consumer-oc/PromotionalActivities/InsertPromotionCustomerAsync',
    async ({ caller, request, body }) => {
      const source = await readCampaign(events, body.id);
      assertRunning(source);
      const form = foundRow(await findFormOf(source), '这个活动不需要登记');
      await submitForm(form, { ...body, caller, source, ip: request.ip });
    },
  ),

  route(
    'POST /api/consumer-oc/PromotionalActivities/InsertPromotionOrderCustomerAsync',
    async ({ caller: { userId }, body }) => {
      const source = await readCampaign(events, body.id);
      assertRunning(source);
      await db().insert(shoppers).values({ eventId: source.id, userId }).onConflictDoNothing();
      await recordLead({ source, userId, sharerId: body.sharerId });
    },
  ),

  route('GET /api/admin/promotion-events', ({ query }) =>
    listCampaigns(events, query, purchaseFigures(isSoldBy(events)), showSchedule),
  ),
  route('POST /api/admin/promotion-events', eventEditing.create),
  route('PUT /api/admin/promotion-events/{id}', eventEditing.edit),
];
