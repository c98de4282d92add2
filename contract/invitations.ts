import { z } from 'zod';
import {
  byId,
  creatingCall,
  editingCall,
  listingCall,
  phaseSchema,
  scheduledFields,
  scheduledView,
} from './campaigns';
import { id, instant, pageOf, pageQuery, text } from './common';
import { defineCalls } from './define';
import { rewardSchema } from './prizes';

const tierSchema = z.object({ count: z.int().min(1).max(1000), reward: rewardSchema });
export type Tier = z.infer<typeof tierSchema>;

export const invitationFields = scheduledFields.safeExtend({
  rules: text(2000).default(''),
  tiers: z
    .array(tierSchema)
    .min(1, '请至少添加一档奖励')
    .max(10)
    .refine(
      (tiers) => new Set(tiers.map(({ count }) => count)).size === tiers.length,
      '每档的人数不能相同',
    ),
  allowsSharingInWechat: z.boolean().default(false),
});
export type InvitationFields = z.infer<typeof invitationFields>;

const invitationSchema = scheduledView.extend({
  rules: z.string(),
  invitedCount: z.int(),
  tiers: z.array(z.object({ count: z.int(), name: z.string(), prizeId: id.nullable() })),
});
export type Invitation = z.infer<typeof invitationSchema>;

export const invitationsCalls = defineCalls({
  'GET /api/consumer-oc/Invitation/GetInvitation': {
    summary: 'A campaign and my part in it. Without `id`, the latest that has begun, if any',
    access: 'learner',
    query: byId.partial(),
    response: invitationSchema.nullable(),
  },
  'GET /api/consumer-oc/Invitation/GetInviteePageList': {
    summary: 'Who has signed up through me',
    access: 'learner',
    query: byId.extend(pageQuery),
    response: pageOf(z.object({ id, name: z.string(), createdAt: instant })),
  },
  'POST /api/consumer-oc/Invitation/ReceiveReward': {
    summary: 'Turn a tier that I have reached into a prize, once',
    access: 'learner',
    body: byId.extend({ count: z.int() }),
    response: z.object({ prizeId: id }),
  },
  'GET /api/admin/invitations': listingCall(
    'Invitation campaigns',
    invitationFields.safeExtend({ id, phase: phaseSchema, invitedCount: z.int() }),
  ),
  'POST /api/admin/invitations': creatingCall('邀请活动', invitationFields),
  'PUT /api/admin/invitations/{id}': editingCall('邀请活动', invitationFields),
});
