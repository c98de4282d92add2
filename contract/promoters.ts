import { z } from 'zod';
import { byId, distinctIds, GROWTH } from './campaigns';
import { fen, id, instant, pageOf, pageQuery, requiredText, text, version } from './common';
import { defineCalls } from './define';
import { productCardSchema } from './products';

export const PROMOTER_CONDITIONS = {
  none: '没有条件',
  spent: '累计消费达到金额',
  product: '购买过任一指定商品',
} as const;
export type PromoterCondition = keyof typeof PROMOTER_CONDITIONS;

export const PROMOTER_STATES = {
  waiting: '待审核',
  approved: '推广中',
  refused: '未通过',
  stopped: '已停用',
} as const;
export type PromoterState = keyof typeof PROMOTER_STATES;
const state = z.enum(Object.keys(PROMOTER_STATES) as PromoterState[]);

export const COMMISSION_STATES = {
  pending: '待结算',
  settled: '已到账',
  reversed: '已撤回',
} as const;
export type CommissionState = keyof typeof COMMISSION_STATES;
const commissionState = z.enum(Object.keys(COMMISSION_STATES) as CommissionState[]);

export const COMMISSION_KINDS = { promotion: '推广佣金', invitation: '邀请奖励' } as const;
export type CommissionKind = keyof typeof COMMISSION_KINDS;

const percent = z.int().min(0).max(70);

export const programmeSchema = z
  .object({
    isOn: z.boolean(),
    needsReview: z.boolean(),
    condition: z.enum(Object.keys(PROMOTER_CONDITIONS) as PromoterCondition[]),
    spentFen: fen,
    productIds: distinctIds(20),
    bindDays: z.int().min(1).max(3650),
    percent,
    invitationPercent: z.int().min(0).max(30).describe('Of the same payment, one level up.'),
    rates: z
      .array(z.object({ productId: z.guid('请选择商品'), percent }))
      .max(200)
      .refine(
        (rates) => new Set(rates.map(({ productId }) => productId)).size === rates.length,
        '每件商品只能设置一次',
      ),
    terms: text(100_000).describe('Rich text.'),
    version,
  })
  .refine(({ condition, productIds }) => condition !== 'product' || productIds.length > 0, {
    path: ['productIds'],
    error: '请选择至少一件商品',
  });
export type Programme = z.infer<typeof programmeSchema>;

const applicationSchema = z.object({ realName: requiredText(20), intro: requiredText(200) });
export type PromoterApplication = z.infer<typeof applicationSchema>;

const standingSchema = z.object({
  state,
  realName: z.string(),
  intro: z.string(),
  reason: z.string(),
});
export type PromoterStanding = z.infer<typeof standingSchema>;

const commissionSchema = z.object({
  id,
  title: z.string(),
  buyerName: z.string().describe('Masked for a promoter.'),
  percent: z.int(),
  earnedFen: fen.describe('Before any refund.'),
  amountFen: fen,
  state: commissionState,
  dueAt: instant,
  createdAt: instant,
});
export type Commission = z.infer<typeof commissionSchema>;

const person = { userId: id, name: z.string(), phone: z.string().nullable() };

const commissionRowSchema = commissionSchema.extend({
  ...person,
  kind: z.enum(Object.keys(COMMISSION_KINDS) as CommissionKind[]),
  orderNumber: z.string(),
  owedFen: fen.describe('Reversed, but no longer in the wallet to take back.'),
});
export type CommissionRow = z.infer<typeof commissionRowSchema>;

const promoterRowSchema = standingSchema.extend({
  ...person,
  customerCount: z.int(),
  earnedFen: z.int(),
  createdAt: instant,
});
export type PromoterRow = z.infer<typeof promoterRowSchema>;

export const decisionSchema = z
  .object({ state: state.exclude(['waiting']), reason: text(100).default('') })
  .refine((decision) => decision.state === 'approved' || decision.reason !== '', {
    path: ['reason'],
    error: '请填写原因',
  });
export type PromoterDecision = z.infer<typeof decisionSchema>;

const contactSchema = z.object({
  id,
  name: z.string(),
  since: instant,
  until: instant.nullable(),
  earnedFen: z.int(),
});
export type PromoterContact = z.infer<typeof contactSchema>;

const mine = { access: 'learner', feature: 'promoters' } as const;
const open = { access: 'guest', feature: 'promoters' } as const;
const paged = z.object(pageQuery);
const rewardList = {
  ...mine,
  query: paged.extend({ state: commissionState.optional() }),
  response: pageOf(commissionSchema),
};
const contactList = { ...mine, query: paged, response: pageOf(contactSchema) };

export const promotersCalls = defineCalls({
  'GET /api/consumer-uc/PromotersApp/GetPromotersSettingInfo': {
    ...open,
    summary: 'The programme’s terms',
    response: programmeSchema,
  },
  'GET /api/consumer-uc/PromotersApp/QuerySpecifiedProductInformation': {
    ...open,
    summary: 'The products whose purchase qualifies',
    response: z.array(productCardSchema),
  },
  'GET /api/consumer-uc/PromotersApp/JudgeWhetherPurchasedProducts': {
    ...mine,
    summary: 'Whether I have bought one of them, and kept it',
    response: z.boolean(),
  },
  'GET /api/consumer-uc/PromotersApp/DetermineWhetherBecomepromoter': {
    ...mine,
    summary: 'What keeps me from joining, if anything',
    response: z.object({ objection: z.string().nullable() }),
  },
  'GET /api/consumer-uc/PromotersApp/DetermineWhetherApplicationSubmitted': {
    ...mine,
    summary: 'How I stand, or null if I have never asked to join',
    response: standingSchema.nullable(),
  },
  'POST /api/consumer-uc/PromotersApp/DirectBecomePromoters': {
    ...mine,
    summary: 'Join, where the school reviews nobody',
  },
  'POST /api/consumer-uc/PromotersApp/SubmitApplicationInformation': {
    ...mine,
    summary: 'Apply, or apply again after a refusal',
    body: applicationSchema,
  },
  'GET /api/consumer-uc/PromotersApp/DetermineWhetherShowSucPage': {
    ...mine,
    summary: 'Whether I have been accepted and have yet to see so',
    response: z.boolean(),
  },
  'PUT /api/consumer-uc/PromotersApp/ChangeWhetherShowSucPageInfo': {
    ...mine,
    summary: 'Say that I have seen it',
  },
  'GET /api/consumer-uc/PromotersApp/GetMyEarnings': {
    ...mine,
    summary: 'My totals',
    response: z.object({
      pendingFen: fen,
      settledFen: fen,
      owedFen: fen,
      customerCount: z.int(),
    }),
  },
  'GET /api/consumer-uc/PromotersApp/GetMyPromotersProduct': {
    ...mine,
    summary: 'What I can promote, with the commission at its list price',
    query: paged,
    response: pageOf(productCardSchema.extend({ commissionFen: fen })),
  },
  'GET /api/consumer-uc/PromotersApp/GetSharePageData': {
    ...mine,
    summary: 'What sharing a product would earn me, or null if nothing',
    query: byId,
    response: z.object({ percent: z.int(), commissionFen: fen }).nullable(),
  },
  'GET /api/consumer-uc/PromotersApp/GetPromotionRewardPageList': {
    ...rewardList,
    summary: 'Commission on my customers’ purchases',
  },
  'GET /api/consumer-uc/PromotersApp/GetInvitationRewardPageList': {
    ...rewardList,
    summary: 'Rewards on the sales of promoters whom I invited',
  },
  'GET /api/consumer-uc/PromotersApp/GetPrCustomersPageList': {
    ...contactList,
    summary: 'The customers now bound to me',
  },
  'GET /api/consumer-uc/PromotersApp/GetPrPromotersPageList': {
    ...contactList,
    summary: 'The promoters whom I invited',
  },
  'GET /api/admin/promoter-programme': {
    summary: 'The programme’s settings',
    access: GROWTH,
    response: programmeSchema,
  },
  'PUT /api/admin/promoter-programme': {
    summary: 'Change them. Commission already earned keeps its rate',
    access: GROWTH,
    audit: '修改推广计划',
    body: programmeSchema,
  },
  'GET /api/admin/promoters': {
    summary: 'Promoters and applicants, those who wait first',
    access: GROWTH,
    query: paged.extend({ state: state.optional(), keyword: text(100).optional() }),
    response: pageOf(promoterRowSchema),
  },
  'PUT /api/admin/promoters/{id}': {
    summary: 'Accept or refuse an applicant, or stop or restore a promoter',
    access: GROWTH,
    audit: '审核推广员',
    params: byId,
    body: decisionSchema,
  },
  'GET /api/admin/commissions': {
    summary: 'Every commission',
    access: GROWTH,
    query: paged.extend({ state: commissionState.optional() }),
    response: pageOf(commissionRowSchema),
  },
});
