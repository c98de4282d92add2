import { z } from 'zod';
import { checkoutChoicesSchema, placedOrderSchema } from './checkout';
import { fen, id, instant } from './common';
import { defineCalls } from './define';

export const ACTIVITY_KINDS = {
  group: '拼团',
  flash: '秒杀',
  quota: '限量抢占',
  deposit: '定金预售',
} as const;
export type ActivityKind = keyof typeof ACTIVITY_KINDS;
export const activityKind = z.enum(Object.keys(ACTIVITY_KINDS) as ActivityKind[]);

export const activityStatus = z.enum(['upcoming', 'open', 'ended', 'stopped']);
export type ActivityStatus = z.infer<typeof activityStatus>;

export const depositTermsSchema = z.object({
  depositFen: fen,
  worthFen: fen.describe('What the deposit takes off the activity’s price.'),
  remainderFen: fen,
  remainderStartsAt: instant,
  remainderEndsAt: instant,
  isForfeited: z.boolean().describe('Whether the school keeps it when no remainder is paid.'),
});
export type DepositTerms = z.infer<typeof depositTermsSchema>;

export const activitySchema = z.object({
  id,
  kind: activityKind,
  title: z.string(),
  productId: id,
  status: activityStatus,
  startsAt: instant,
  endsAt: instant,
  serverTime: instant,
  priceFen: fen,
  listFen: fen.describe('The product’s own price.'),
  quota: z.number().int().nullable(),
  limitPerPerson: z.number().int(),
  group: z.object({ size: z.number().int(), hours: z.number().int() }).nullable(),
  deposit: depositTermsSchema.nullable(),
});
export type Activity = z.infer<typeof activitySchema>;

export const standingSchema = z.object({
  unpaidOrderId: id.nullable(),
  heldOrderId: id.nullable().describe('Paid, and waiting for a group or a remainder.'),
  isAtLimit: z.boolean(),
});
export type Standing = z.infer<typeof standingSchema>;

/** The body of every call that places an order under an activity. */
export const activityOrderSchema = checkoutChoicesSchema.extend({ activityId: id, productId: id });

/** What those calls have in common. */
export const orderingCall = {
  access: 'learner',
  idempotent: true,
  body: activityOrderSchema,
  response: placedOrderSchema,
} as const;

const byProduct = z.object({ productId: id });

export const activitiesCalls = defineCalls({
  'GET /api/consumer-oc/activity/product_activity': {
    summary: 'A product’s running or next activity, or the one that holds my deposit',
    access: 'guest',
    sharedByGuests: true,
    query: byProduct,
    response: activitySchema.nullable(),
  },
  'GET /api/consumer-oc/activity/is_user_buy': {
    summary: 'What I have ordered under a product’s activity',
    access: 'learner',
    query: byProduct,
    response: standingSchema,
  },
  'GET /api/consumer-oc/activity/preempt_remainning_quota': {
    summary: 'The places left in an activity. Unpaid orders hold theirs',
    access: 'guest',
    query: z.object({ activityId: id }),
    response: z.object({
      remaining: z.number().int().nullable().describe('Null without a quota.'),
    }),
  },
  'GET /api/consumer-oc/activity/is_preempt_exists': {
    summary: 'Whether an attempt to order under an activity got through',
    access: 'learner',
    query: z.object({
      PreemptObjectId: id.describe('The activity.'),
      UserId: id.optional(),
      requestKey: z
        .string()
        .max(128)
        .optional()
        .describe('The attempt’s Idempotency-Key. Without it, any order of mine counts.'),
    }),
    response: z.object({ order: placedOrderSchema.nullable() }),
  },
});
