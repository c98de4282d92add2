import { z } from 'zod';
import { campaignFields, creatingCall, distinctIds, editingCall, listingCall } from './campaigns';
import { id, text } from './common';
import { defineCalls } from './define';
import { jumpSchema } from './links';
import { posterQuery } from './posters';

export const planFields = campaignFields.extend({
  target: jumpSchema,
  tweet: text(500).default('').describe('Words for staff to post with the link.'),
  staffIds: distinctIds(200).describe('Whose links work. With none, anybody’s do.'),
});
export type PlanFields = z.infer<typeof planFields>;

const planSchema = planFields.extend({ id, joinedCount: z.int() });
export type ReferralPlan = z.infer<typeof planSchema>;

const planLinkSchema = z.object({
  rpId: id,
  title: z.string(),
  projectType: z.int().describe('0 a product, 2 a resume, 1 an outside link.'),
  productId: id.nullable().describe('Null when the sharer is not bound to the plan.'),
  productType: z.int().nullable(),
  link: z.string().nullable(),
});
export type PlanLink = z.infer<typeof planLinkSchema>;

export const referralPlansCalls = defineCalls({
  'GET /api/consumer-oc/RecommendPlan/GetRecommendPlanTweetInfoById': {
    summary: 'Where a plan’s link leads. Without `rpId`, the plan that the sharer is bound to',
    access: 'guest',
    query: z.object({ rpId: id.optional(), sharerId: id.optional() }),
    response: planLinkSchema.nullable(),
  },
  'GET /api/consumer-oc/RecommendPlan/GetUserRQCode': {
    summary: 'My own code for a plan, as a data URL',
    access: 'learner',
    query: z.object({
      rpId: id,
      channel: text(50).default(''),
      isMiniProgram: z.stringbool().default(false),
      ...posterQuery,
    }),
    response: z.object({ image: z.string() }),
  },
  'GET /api/consumer-oc/WechatRecommendPlan/GetRQCodeInfoByUserId': {
    summary: 'The WeChat code on a sharer’s business card',
    access: 'guest',
    query: z.object({ userId: id }),
    response: z.object({ name: z.string(), wechatQrId: id }).nullable(),
  },
  'POST /api/consumer-uc/ExamineeDetail/JoinRecommendPlan': {
    summary: 'Record that I followed a plan, which makes me a lead',
    access: 'learner',
    body: z.object({
      userID: id.optional(),
      customerType: z.literal(0).default(0),
      recommendPlanId: id,
      recommendedIdentification: z.literal([0, 1]).describe('0 when there is a recommender.'),
      recommenderId: id.optional(),
    }),
  },
  'GET /api/admin/referral-plans': listingCall('Recommended plans', planSchema),
  'POST /api/admin/referral-plans': creatingCall('推荐计划', planFields),
  'PUT /api/admin/referral-plans/{id}': editingCall('推荐计划', planFields),
});
