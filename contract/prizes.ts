import { z } from 'zod';
import { byId, GROWTH } from './campaigns';
import { id, instant, pageOf, pageQuery, requiredText } from './common';
import { defineCalls } from './define';
import { PARCEL_STATES, type ParcelState } from './parcels';

export const REWARD_KINDS = {
  coins: '学币',
  coupon: '优惠券',
  product: '课程、试卷或会员',
  parcel: '实物',
} as const;
export type RewardKind = keyof typeof REWARD_KINDS;

const MAX_COINS_FEN = 100_000;
const named = z.object({ name: requiredText(12) });

export const rewardSchema = z.discriminatedUnion(
  'kind',
  [
    named.extend({ kind: z.literal('coins'), amountFen: z.int().min(1).max(MAX_COINS_FEN) }),
    named.extend({ kind: z.literal('coupon'), couponId: z.guid('请选择优惠券') }),
    named.extend({ kind: z.literal('product'), productId: z.guid('请选择内容') }),
    named.extend({ kind: z.literal('parcel') }),
  ],
  '请选择奖品的类型',
);
export type Reward = z.infer<typeof rewardSchema>;

const prizeSchema = z.object({
  id,
  reward: rewardSchema,
  sourceTitle: z.string(),
  createdAt: instant,
  claimedAt: instant.nullable(),
  parcelId: id.nullable(),
  parcelState: z.enum(Object.keys(PARCEL_STATES) as ParcelState[]).nullable(),
});
export type Prize = z.infer<typeof prizeSchema>;

const wonPrizeSchema = prizeSchema.extend({
  userId: id,
  name: z.string(),
  phone: z.string().nullable(),
});
export type WonPrize = z.infer<typeof wonPrizeSchema>;

const listQuery = z.object({ sourceId: id.optional(), ...pageQuery });

/** No switch refuses these: what has been won stays owed. */
export const prizesCalls = defineCalls({
  'GET /api/consumer-oc/LuckDraw/GetLuckDrawRecord': {
    summary: 'My prizes, from every campaign or from one',
    access: 'learner',
    query: listQuery,
    response: pageOf(prizeSchema),
  },
  'GET /api/consumer-oc/LuckDraw/GetLuckDrawRecordDetail': {
    summary: 'One of my prizes',
    access: 'learner',
    query: byId,
    response: prizeSchema,
  },
  'POST /api/consumer-oc/LuckDraw/ClaimPrize': {
    summary: 'Receive a prize, once. A parcel needs one of my addresses',
    access: 'learner',
    body: byId.extend({ addressId: id.optional() }),
  },
  'GET /api/admin/prizes': {
    summary: 'Who has won what',
    access: GROWTH,
    query: listQuery,
    response: pageOf(wonPrizeSchema),
  },
});
