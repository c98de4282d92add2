import { eq } from 'drizzle-orm';
import { accounts } from '@server/modules/accounts';
import { businessCards, hasBusinessCard } from '@server/modules/business-cards';
import { listCampaigns, readCampaign } from '@server/modules/campaigns';
import { countLeads, recordLead } from '@server/modules/leads';
import { drawOwnCode } from '@server/modules/sharing';
import { db, transaction } from '@server/runtime/context';
import { forbidden } from '@server/runtime/errors';
import { route, routeInSteps } from '@server/runtime/http/route';
import { assertSelf } from '@server/runtime/tokens';
import { findPlanLink, planEditing } from './plans';
import { plans } from './tables';

export const TRANSFER_PAGE = '/pages/transferPage/transferPage';

export const routes = [
  route('GET /api/consumer-oc/RecommendPlan/GetRecommendPlanTweetInfoById', ({ query }) =>
    findPlanLink(query.rpId, query.sharerId),
  ),

  routeInSteps('GET /api/consumer-oc/RecommendPlan/GetUserRQCode', async ({ caller, query }) => {
    const { rpId, channel, isMiniProgram, origin } = query;
    await transaction(async () => {
      const { staffIds } = await readCampaign(plans, rpId);
      if (staffIds.length > 0 && !staffIds.includes(caller.userId)) {
        throw forbidden('你没有绑定这个推荐计划');
      }
    });
    return drawOwnCode({
      path: TRANSFER_PAGE,
      params: { rpId, shareID: caller.userId, ...(channel && { channel }) },
      sharerId: caller.userId,
      platform: isMiniProgram ? 'weapp' : 'h5',
      fallbackOrigin: origin,
    });
  }),

  route('GET /api/consumer-oc/WechatRecommendPlan/GetRQCodeInfoByUserId', async ({ query }) => {
    if (!(await hasBusinessCard(query.userId))) return null;
    const [card] = await db()
      .select({ name: accounts.name, wechatQrId: businessCards.wechatQrId })
      .from(businessCards)
      .innerJoin(accounts, eq(accounts.id, businessCards.id))
      .where(eq(businessCards.id, query.userId));
    return card?.wechatQrId ? { name: card.name, wechatQrId: card.wechatQrId } : null;
  }),

  route('POST /api/consumer-uc/ExamineeDetail/JoinRecommendPlan', async ({ caller, body }) => {
    assertSelf(caller, body.userID);
    const source = await readCampaign(plans, body.recommendPlanId);
    await recordLead({ source, userId: caller.userId, sharerId: body.recommenderId });
  }),

  route('GET /api/admin/referral-plans', ({ query }) =>
    listCampaigns(plans, query, { joinedCount: countLeads(plans.id) }, (plan) => plan),
  ),
  route('POST /api/admin/referral-plans', planEditing.create),
  route('PUT /api/admin/referral-plans/{id}', planEditing.edit),
];
