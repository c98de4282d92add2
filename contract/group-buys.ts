import { z } from 'zod';
import { activityOrderSchema, orderingCall } from './activities';
import { fen, id, instant, pageOf, pageQuery } from './common';
import { defineCalls } from './define';
import { orderState } from './order-terms';

export const GROUP_STATES = { open: '拼团中', filled: '已成团', failed: '未成团' } as const;
export type GroupState = keyof typeof GROUP_STATES;
export const groupState = z.enum(Object.keys(GROUP_STATES) as GroupState[]);

const groupMemberSchema = z.object({
  name: z.string().describe('Masked, unless it is the caller’s.'),
  isLeader: z.boolean(),
  isPaid: z.boolean().describe('An unpaid order holds its place for a few minutes.'),
});
export type GroupMember = z.infer<typeof groupMemberSchema>;

export const buyingGroupSchema = z.object({
  id,
  activityId: id,
  state: groupState,
  size: z.number().int(),
  expiresAt: instant,
  serverTime: instant,
  priceFen: fen,
  product: z.object({ id, title: z.string(), coverId: id.nullable(), priceFen: fen }),
  members: z.array(groupMemberSchema),
  myOrder: z.object({ id, state: orderState }).nullable(),
});
export type BuyingGroup = z.infer<typeof buyingGroupSchema>;

export const groupBuysCalls = defineCalls({
  'POST /api/consumer-oc/activity/create_group_member': {
    summary: 'Order at the group price. Paying opens a group',
    ...orderingCall,
  },
  'POST /api/consumer-oc/activity/join_group_member': {
    summary: 'Order a place in an open group',
    ...orderingCall,
    body: activityOrderSchema.extend({ groupId: id }),
  },
  'GET /api/consumer-oc/activity/group_info/{id}': {
    summary: 'A group with its members',
    access: 'guest',
    params: z.object({ id }),
    response: buyingGroupSchema,
  },
  'GET /api/consumer-oc/activity/user_group_info': {
    summary: 'The groups that I have opened or joined, newest first',
    access: 'learner',
    query: z.object({ ...pageQuery, state: groupState.optional(), orderId: id.optional() }),
    response: pageOf(buyingGroupSchema),
  },
  'GET /api/consumer-pc/SpellGroup/SpellGroupOpenItemList': {
    summary: 'The groups of an activity that have a free place, the soonest to expire first',
    access: 'guest',
    sharedByGuests: true,
    query: z.object({ ...pageQuery, activityId: id }),
    response: pageOf(buyingGroupSchema),
  },
});
