import { z } from 'zod';
import { day, fen, id, instant, pageOf, pageQuery } from './common';
import { defineCalls } from './define';
import { MAX_ORDER_ITEMS, offerChoiceSchema } from './order-terms';
import { productCardSchema } from './products';

export const couponKindSchema = z.enum(['amount', 'percent']);
export type CouponKind = z.infer<typeof couponKindSchema>;

export const couponScopeSchema = z.enum(['all', 'subjects', 'products']);
export type CouponScope = z.infer<typeof couponScopeSchema>;

/** What a coupon takes off, and from what. */
export const couponFaceSchema = z.object({
  name: z.string(),
  kind: couponKindSchema,
  amountFen: fen.nullable(),
  percentOff: z.int().nullable().describe('15 is 8.5折.'),
  capFen: fen.nullable().describe('The most that a percent coupon takes off.'),
  thresholdFen: fen.describe('What the products that it covers must come to.'),
  scope: couponScopeSchema,
});
export type CouponFace = z.infer<typeof couponFaceSchema>;

export const receivingStateSchema = z.enum(['open', 'upcoming', 'ended', 'sold-out', 'stopped']);
export type ReceivingState = z.infer<typeof receivingStateSchema>;

/** A coupon as the school offers it. */
export const couponSchema = couponFaceSchema.extend({
  id,
  validDays: z.int().nullable().describe('Days after the day of receiving. Else the two dates.'),
  validFrom: day.nullable(),
  validUntil: day.nullable(),
});
export type Coupon = z.infer<typeof couponSchema>;

export const offeredCouponSchema = couponSchema.extend({
  canReceive: z.boolean().describe('False once the caller has had as many as one person may.'),
  isHeld: z.boolean().describe('The caller has one that is still to be used.'),
});
export type OfferedCoupon = z.infer<typeof offeredCouponSchema>;

export const HELD_COUPON_STATES = {
  usable: '未使用',
  reserved: '订单待支付',
  used: '已使用',
  expired: '已过期',
  revoked: '已收回',
} as const;
export type HeldCouponState = keyof typeof HELD_COUPON_STATES;
export const heldCouponStateSchema = z.enum(Object.keys(HELD_COUPON_STATES) as HeldCouponState[]);

/** One person's copy of a coupon. Its `id` is what an order names. */
export const heldCouponSchema = couponFaceSchema.extend({
  id,
  couponId: id,
  state: heldCouponStateSchema,
  firstDay: day,
  lastDay: day,
  orderId: id.nullable(),
});
export type HeldCoupon = z.infer<typeof heldCouponSchema>;

export const rankedCouponSchema = heldCouponSchema.extend({
  worthFen: fen.describe('What it takes off this order. Zero with an objection.'),
  objection: z.string().nullable().describe('Why it cannot be used on this order.'),
});
export type RankedCoupon = z.infer<typeof rankedCouponSchema>;

const couponDetailsSchema = offeredCouponSchema.extend({
  note: z.string(),
  state: receivingStateSchema,
  isHandedOutOnly: z.boolean(),
  receiveFrom: instant.nullable(),
  receiveUntil: instant.nullable(),
  limitPerPerson: z.int(),
  stockLeft: z.int().nullable(),
  subjectNames: z.array(z.string()),
  nextToExpire: heldCouponSchema.nullable().describe('Among the caller’s unused copies.'),
});
export type CouponDetails = z.infer<typeof couponDetailsSchema>;

const couponShelfSchema = z.enum(['usable', 'used', 'expired']);
export type CouponShelf = z.infer<typeof couponShelfSchema>;

export const couponsCalls = defineCalls({
  'GET /api/consumer-oc/Coupon/GetCouponDetail': {
    summary: 'A coupon’s terms, and where the caller stands with it',
    access: 'guest',
    query: z.object({ id }),
    response: couponDetailsSchema,
  },
  'GET /api/consumer-oc/Coupon/GetProductList': {
    summary: 'The products on sale that a coupon covers',
    access: 'guest',
    query: z.object({ id, ...pageQuery }),
    response: pageOf(productCardSchema),
  },
  'GET /api/consumer-oc/Coupon/GetOfferedList': {
    summary: 'The listed coupons that can be received now',
    access: 'guest',
    sharedByGuests: true,
    query: z.object({
      productId: id.optional().describe('Only those that cover this product.'),
      ...pageQuery,
    }),
    response: pageOf(offeredCouponSchema),
  },
  'POST /api/consumer-oc/Coupon/ReceiveCoupon': {
    summary: 'Receive a coupon',
    access: 'learner',
    idempotent: true,
    body: z.object({ id }),
    response: heldCouponSchema,
  },
  'GET /api/consumer-oc/Coupon/GetMyCouponList': {
    summary: 'My coupons. Those in unpaid orders count as usable, and revoked ones as expired',
    access: 'learner',
    query: z.object({ shelf: couponShelfSchema.default('usable'), ...pageQuery }),
    response: pageOf(heldCouponSchema),
  },
  'POST /api/consumer-oc/Coupon/GetCouponListByOsUserId': {
    summary: 'My unused coupons against an order that I am about to place, best first',
    access: 'learner',
    body: z.object({
      userId: id.optional().describe('Must be the caller.'),
      items: z
        .array(z.object({ productId: id, quantity: z.int().min(1).default(1) }))
        .max(MAX_ORDER_ITEMS),
      offer: offerChoiceSchema.optional(),
    }),
    response: z.array(rankedCouponSchema),
  },
});
