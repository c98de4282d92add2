import { z } from 'zod';
import {
  historyQuery,
  historySchema,
  MESSAGE_LENGTH,
  messageContentSchema,
  messageSchema,
} from './chat';
import { id, instant, pageOf, pageQuery, requiredText, text, version } from './common';
import { defineCalls } from './define';

export const MAX_QUICK_REPLIES = 50;

const serviceSchema = z.object({
  name: requiredText(20),
  greeting: text(200),
  hours: text(50),
});

export const supportSettingsSchema = serviceSchema.extend({
  quickReplies: z.array(requiredText(MESSAGE_LENGTH)).max(MAX_QUICK_REPLIES),
  version,
});
export type SupportSettings = z.infer<typeof supportSettingsSchema>;

export const DESK_QUEUES = {
  waiting: '待接待',
  mine: '我的',
  open: '进行中',
  closed: '已结束',
} as const;
export type DeskQueue = keyof typeof DESK_QUEUES;

const threadSchema = z.object({
  id,
  userId: id.nullable().describe('Null for a guest.'),
  name: z.string(),
  assigneeId: id.nullable(),
  assigneeName: z.string().nullable(),
  isOpen: z.boolean(),
  preview: z.string(),
  lastMessageAt: instant,
  lastSequence: z.int(),
  unreadCount: z.int(),
});
export type SupportThread = z.infer<typeof threadSchema>;

const params = z.object({ id });
const access = 'support.serve';

export const supportCalls = defineCalls({
  'GET /api/consumer-msc/CustomerServiceSetting/GetCustomerService': {
    summary: 'Who answers. An id of all zeros, or of nobody on the desk, gives the default service',
    access: 'guest',
    query: z.object({ id: id.optional() }),
    response: serviceSchema,
  },
  'GET /api/admin/support/settings': {
    summary: 'The default service and the quick replies',
    access,
    response: supportSettingsSchema,
  },
  'PUT /api/admin/support/settings': {
    summary: 'Change them',
    access,
    audit: '修改客服设置',
    body: supportSettingsSchema,
  },
  'GET /api/admin/support/agents': {
    summary: 'The staff who may answer',
    access,
    response: z.array(z.object({ id, name: z.string() })),
  },
  'GET /api/admin/support/threads': {
    summary: 'Conversations, the latest first; those that wait, the longest wait first',
    access,
    query: z.object({ queue: z.enum(Object.keys(DESK_QUEUES) as DeskQueue[]), ...pageQuery }),
    response: pageOf(threadSchema),
  },
  'GET /api/admin/support/threads/{id}': {
    summary: 'A conversation',
    access,
    params,
    response: threadSchema,
  },
  'GET /api/admin/support/threads/{id}/messages': {
    summary: 'A run of its messages',
    access,
    params,
    query: historyQuery,
    response: historySchema,
  },
  'POST /api/admin/support/threads/{id}/messages': {
    summary: 'Answer. A conversation that nobody has becomes mine',
    access,
    audit: false,
    params,
    body: messageContentSchema,
    response: messageSchema,
  },
  'POST /api/admin/support/threads/{id}/read': {
    summary: 'Mark it as read by the desk, up to a sequence number',
    access,
    audit: false,
    params,
    body: z.object({ sequence: z.int32().min(0) }),
  },
  'PUT /api/admin/support/threads/{id}/assignee': {
    summary: 'Hand it to a colleague, or back to the queue',
    access,
    audit: '转交客服会话',
    params,
    body: z.object({ assigneeId: id.nullable() }),
  },
  'POST /api/admin/support/threads/{id}/close': {
    summary: 'End it, unless more has come since `sequence`. The next message opens it again',
    access,
    audit: '结束客服会话',
    params,
    body: z.object({ sequence: z.int32().min(0) }),
  },
});
