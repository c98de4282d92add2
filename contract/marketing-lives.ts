import { z } from 'zod';
import {
  buyerSchema,
  byId,
  creatingCall,
  distinctIds,
  editingCall,
  GROWTH,
  listingCall,
  scheduledFields,
} from './campaigns';
import { id, instant, pageOf, pageQuery, queryInt, text, webAddress } from './common';
import { offeredCouponSchema } from './coupons';
import { defineCalls } from './define';
import { productCardSchema } from './products';

export const MAX_LIKES_EACH = 999;
const LONGEST_MS = 24 * 60 * 60 * 1000;

export const SHOW_STATES = {
  upcoming: '未开始',
  'on-air': '直播中',
  ended: '已结束',
  replay: '有回放',
} as const;
export type ShowState = keyof typeof SHOW_STATES;
const state = z.enum(Object.keys(SHOW_STATES) as ShowState[]);

export const showFields = scheduledFields
  .safeExtend({
    coverId: id.nullable().default(null),
    intro: text(100_000).default('').describe('Rich text.'),
    streamUrl: z.union([webAddress, z.literal('')]).default(''),
    replayId: id.nullable().default(null).describe('A video file.'),
    productIds: distinctIds(50),
    couponIds: distinctIds(10),
    lotteryId: id.nullable().default(null),
  })
  .refine(({ startsAt, endsAt }) => Date.parse(endsAt) - Date.parse(startsAt) <= LONGEST_MS, {
    path: ['endsAt'],
    error: '一场直播最长 24 小时',
  });
export type ShowFields = z.infer<typeof showFields>;

const showSchema = z.object({
  id,
  title: z.string(),
  coverId: id.nullable(),
  startsAt: instant,
  state,
  reservedCount: z.int(),
  isReserved: z.boolean(),
});
export type Show = z.infer<typeof showSchema>;

const showDetailsSchema = showSchema.extend({ intro: z.string(), serverTime: instant });
export type ShowDetails = z.infer<typeof showDetailsSchema>;

const stageSchema = showSchema.extend({
  videoUrl: z.string().nullable().describe('The stream while on air, and then the replay.'),
  likeCount: z.int(),
  myLikeCount: z.int(),
  pushedId: id.nullable().describe('The product, coupon or lottery that the host is showing.'),
  lotteryId: id.nullable(),
});
export type ShowStage = z.infer<typeof stageSchema>;

const showRowSchema = showFields.safeExtend({
  id,
  state,
  visitorCount: z.int(),
  reservedCount: z.int(),
  likeCount: z.int(),
});

const deskSchema = showRowSchema.safeExtend({
  pushedId: id.nullable(),
  shelf: z.array(z.object({ id, kind: z.string(), title: z.string() })),
  previewUrl: z.string().nullable(),
  push: z.object({ server: z.string(), key: z.string(), expiresAt: instant }).nullable(),
  soldFen: z.int().describe('Its products, paid for by its viewers since they came in.'),
});
export type ShowDesk = z.infer<typeof deskSchema>;

const open = { access: 'guest', feature: 'live' } as const;
const mine = { access: 'learner', feature: 'live' } as const;

/** The room's chat and watch time are those of `live-rooms`, under the live's id. */
export const marketingLivesCalls = defineCalls({
  'GET /api/consumer-oc/MarketingLive/GetMarketingLivePageList': {
    ...open,
    summary: 'Marketing lives: on air first, then those to come, then the rest',
    query: z.object({ state: state.optional(), ...pageQuery }),
    response: pageOf(showSchema),
  },
  'GET /api/consumer-oc/MarketingLive/GetMarketingLiveListByUserId': {
    ...mine,
    summary: 'Those that I have reserved',
    query: z.object(pageQuery),
    response: pageOf(showSchema),
  },
  'GET /api/consumer-oc/MarketingLive/GetMarketingLiveDetailData': {
    ...open,
    summary: 'A live’s introduction, and whether I have reserved it',
    query: byId,
    response: showDetailsSchema,
    aliases: ['GET /api/consumer-oc/MarketingLive/JoinMarketingLiveIsFollowByUser'],
  },
  'POST /api/consumer-oc/MarketingLive/JoinMarketingLiveBrowsingRecord': {
    ...open,
    summary: 'Count me among those who looked at a live',
    body: byId,
  },
  'POST /api/consumer-uc/User/MarketingLiveSubscribeRemind': {
    ...mine,
    summary: 'Reserve a live with a reminder, or cancel',
    body: byId.extend({ isReserved: z.boolean(), sharerId: id.optional() }),
  },
  'POST /api/consumer-oc/MarketingLive/JoinMarketingLiveParticipationRecord': {
    ...mine,
    summary: 'Record that I came in, and who sent me',
    body: byId.extend({ sharerId: id.optional() }),
  },
  'GET /api/consumer-oc/MarketingLive/GetMarketingLiveBasicsData': {
    ...mine,
    summary: 'What the room shows now',
    query: byId,
    response: stageSchema,
  },
  'GET /api/consumer-oc/MarketingLive/GetMarketingLiveProductionInfo': {
    ...open,
    summary: 'A live’s products',
    query: byId,
    response: z.array(productCardSchema),
  },
  'GET /api/consumer-oc/MarketingLive/GetMarketingLiveCouponDataInfo': {
    ...mine,
    summary: 'A live’s coupons that are being given out',
    query: byId,
    response: z.array(offeredCouponSchema),
  },
  'POST /api/consumer-oc/MarketingLive/MarketingLiveReceiveCoupon': {
    ...mine,
    summary: 'Receive one of them',
    idempotent: true,
    body: byId.extend({ couponId: id }),
  },
  'GET /api/consumer-oc/MarketingLive/MarketingLiveSpotFabulous': {
    ...mine,
    summary: 'Say how often I have liked a live in all, so that a repeat adds nothing',
    query: byId.extend({ count: queryInt.min(1).max(MAX_LIKES_EACH) }),
  },
  'POST /api/consumer-uc/LiveInteract/UserPurchaseTips': {
    ...mine,
    summary: 'The latest purchases of a live’s products by its viewers',
    body: byId,
    response: z.array(buyerSchema),
  },
  'GET /api/admin/marketing-lives': listingCall('Marketing lives', showRowSchema),
  'POST /api/admin/marketing-lives': creatingCall('营销直播', showFields),
  'PUT /api/admin/marketing-lives/{id}': editingCall('营销直播', showFields),
  'GET /api/admin/marketing-lives/{id}': {
    summary: 'The host’s desk',
    access: GROWTH,
    params: byId,
    response: deskSchema,
  },
  'PUT /api/admin/marketing-lives/{id}/airing': {
    summary: 'Go on air, or end',
    access: GROWTH,
    audit: '开始或结束营销直播',
    params: byId,
    body: z.object({ state: z.enum(['on-air', 'ended']) }),
  },
  'PUT /api/admin/marketing-lives/{id}/pushed': {
    summary: 'Show the room one of the live’s products or coupons, its lottery, or nothing',
    access: GROWTH,
    audit: false,
    params: byId,
    body: z.object({ pushedId: id.nullable() }),
  },
});
