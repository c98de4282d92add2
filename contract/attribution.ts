import { z } from 'zod';
import { GROWTH } from './campaigns';
import { id, instant, pageOf, pageQuery, requiredText, text } from './common';
import { periodSchema } from './dashboard';
import { defineCalls } from './define';

const page = requiredText(200).describe('A route of the app, without its query.');

const arrivalSchema = z.object({
  sharerId: id.optional(),
  channel: text(50).default(''),
  page,
});
export type Arrival = z.infer<typeof arrivalSchema>;

const funnelSchema = z.object({
  key: z.string(),
  name: z.string(),
  visitors: z.int(),
  signUps: z.int(),
  orderers: z.int(),
  payers: z.int(),
  paidFen: z.int().describe('Less refunds.'),
});
export type Funnel = z.infer<typeof funnelSchema>;

const sharerSchema = z.object({
  userId: id,
  name: z.string(),
  phone: z.string().nullable(),
  shareCount: z.int(),
  reachedCount: z.int(),
  lastSharedAt: instant,
});
export type Sharer = z.infer<typeof sharerSchema>;

export const attributionCalls = defineCalls({
  'POST /api/consumer-oc/Share/share_record': {
    summary: 'Note that I have shared a page',
    access: 'learner',
    body: z.object({ page }),
  },
  'POST /api/consumer-oc/Share/share_reach_record': {
    summary: 'Note that a sharer’s or a channel’s link has brought me here',
    access: 'guest',
    body: arrivalSchema,
  },
  'POST /api/consumer-uc/User/OnlineInsertCustomerTrends': {
    summary: 'The same once I have logged in, which is what credits the sharer',
    access: 'learner',
    body: arrivalSchema.extend({
      guestSecret: text(200).optional().describe('Makes that guest’s arrivals mine.'),
    }),
  },
  'GET /api/admin/funnel': {
    summary: 'From visit to payment. A visitor counts for the first link of the period',
    access: GROWTH,
    query: periodSchema.extend({ by: z.enum(['channel', 'sharer']), ...pageQuery }),
    response: pageOf(funnelSchema),
  },
  'GET /api/admin/sharers': {
    summary: 'Who has shared, and how many people they reached',
    access: GROWTH,
    query: z.object(pageQuery),
    response: pageOf(sharerSchema),
  },
});
