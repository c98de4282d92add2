import { z } from 'zod';
import { id, instant, pageOf, pageQuery, requiredText } from './common';
import { defineCalls } from './define';
import { NOTICE_GROUPS, pushIdSchema, type NoticeGroup } from './pushes';

const type = z.enum(Object.keys(NOTICE_GROUPS) as NoticeGroup[], '没有这类消息');

const groupSummarySchema = z.object({
  type,
  name: z.string(),
  latestTitle: z.string().nullable(),
  unreadCount: z.int(),
});
export type NoticeGroupSummary = z.infer<typeof groupSummarySchema>;

const noticeSchema = z.object({
  id,
  pushId: pushIdSchema,
  params: z.record(z.string(), z.string()).describe('For the page that the push id opens'),
  title: z.string(),
  content: z.string(),
  isRead: z.boolean(),
  createdAt: instant,
});
export type Notice = z.infer<typeof noticeSchema>;

export type NoticeText = Pick<Notice, 'title' | 'content'>;

export const broadcastDraftSchema = z
  .object({
    audience: z.enum(['all', 'tag']),
    tagId: id.optional(),
    title: requiredText(40),
    content: requiredText(500),
  })
  .refine(({ audience, tagId }) => audience === 'all' || tagId !== undefined, {
    path: ['tagId'],
    error: '请选择一个标签',
  });
export type BroadcastDraft = z.infer<typeof broadcastDraftSchema>;

const broadcastSchema = z.object({
  id,
  title: z.string(),
  content: z.string(),
  tagName: z.string().nullable().describe('Null when it went to everybody'),
  senderName: z.string().nullable().describe('Null when the system sent it'),
  recipientCount: z.number().int(),
  readCount: z.number().int(),
  isFinished: z.boolean(),
  createdAt: instant,
});
export type BroadcastRow = z.infer<typeof broadcastSchema>;

export const noticesCalls = defineCalls({
  'GET /api/consumer-uc/Notice/GetList': {
    summary: 'My notices, or one group of them, newest first',
    access: 'learner',
    query: z.object({ type: type.optional(), ...pageQuery }),
    response: pageOf(noticeSchema),
  },
  'GET /api/consumer-uc/Notice/GetGroupList': {
    summary: 'Each group of notices, with my latest and how many are unread',
    access: 'learner',
    response: z.array(groupSummarySchema),
  },
  'POST /api/consumer-uc/Notice/ReadByType': {
    summary: 'Mark one group of my notices as read',
    access: 'learner',
    body: z.object({ type }),
  },
  'GET /api/consumer-uc/Notice/GetUnreadCount': {
    summary: 'How many of my notices are unread',
    access: 'learner',
    response: z.object({ count: z.number().int() }),
  },
  'POST /api/consumer-uc/Notice/Read': {
    summary: 'Mark one of my notices as read',
    access: 'learner',
    body: z.object({ id }),
    response: noticeSchema,
  },
  'POST /api/consumer-uc/Notice/ReadAll': {
    summary: 'Mark all my notices as read',
    access: 'learner',
  },
  'GET /api/admin/notices': {
    summary: 'Notices sent to everybody or to a tag, newest first',
    access: 'notices.send',
    query: z.object(pageQuery),
    response: pageOf(broadcastSchema),
  },
  'POST /api/admin/notices': {
    summary: 'Send a notice to everybody, or to the learners with a tag',
    access: 'notices.send',
    audit: '发送通知',
    idempotent: true,
    body: broadcastDraftSchema,
    response: z.object({ id }),
  },
});
