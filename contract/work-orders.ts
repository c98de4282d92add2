import { z } from 'zod';
import { id, instant, pageOf, pageQuery, queryInt, requiredText, text } from './common';
import { defineCalls } from './define';

export const WORK_ORDER_LIMITS = { length: 1000, photos: 6, contact: 50 } as const;

export const WORK_ORDER_STATES = {
  waiting: '待回复',
  answered: '已回复',
  closed: '已关闭',
} as const;
export type WorkOrderState = keyof typeof WORK_ORDER_STATES;
const state = z.enum(Object.keys(WORK_ORDER_STATES) as WorkOrderState[]);

export const dialogueDraftSchema = z.object({
  text: requiredText(WORK_ORDER_LIMITS.length),
  photoIds: z.array(id).max(WORK_ORDER_LIMITS.photos).default([]),
});
export type DialogueDraft = z.infer<typeof dialogueDraftSchema>;

const feedbackSchema = dialogueDraftSchema.extend({
  category: requiredText(60).describe('An option of the dictionary FeedbackCategory.'),
  contact: text(WORK_ORDER_LIMITS.contact).default(''),
});
export type Feedback = z.infer<typeof feedbackSchema>;

const workOrderSchema = z.object({
  id,
  categoryName: z.string(),
  text: z.string().describe('Its first message.'),
  contact: z.string(),
  state,
  isUnread: z.boolean().describe('Staff have answered or closed it since its owner looked.'),
  rating: z.int().nullable(),
  createdAt: instant,
  updatedAt: instant,
});
export type WorkOrder = z.infer<typeof workOrderSchema>;

const staffRowSchema = workOrderSchema.extend({
  userId: id,
  name: z.string(),
  phone: z.string().nullable(),
});
export type WorkOrderRow = z.infer<typeof staffRowSchema>;

const dialogueSchema = z.object({
  id,
  isFromStaff: z.boolean(),
  text: z.string(),
  photos: z.array(z.object({ id, url: z.string() })),
  createdAt: instant,
});
export type Dialogue = z.infer<typeof dialogueSchema>;

const params = z.object({ id });
const access = 'support.serve';

export const workOrdersCalls = defineCalls({
  'POST /api/consumer-uc/User/SubmitFeedback': {
    summary: 'Open a work order',
    access: 'learner',
    idempotent: true,
    body: feedbackSchema,
    response: params,
  },
  'GET /api/consumer-uc/WorkOrderManage/GetWorkOrderList': {
    summary: 'My work orders, the latest change first',
    access: 'learner',
    query: z.object(pageQuery),
    response: pageOf(workOrderSchema),
  },
  'GET /api/consumer-uc/WorkOrderManage/GetWorkOrder': {
    summary: 'A work order of mine',
    access: 'learner',
    query: params,
    response: workOrderSchema,
  },
  'GET /api/consumer-uc/WorkOrderManage/GetWorkOrderDialogueList': {
    summary: 'Its messages, the oldest first',
    access: 'learner',
    query: params.extend(pageQuery),
    response: pageOf(dialogueSchema),
  },
  'POST /api/consumer-uc/WorkOrderManage/CreateWorkOrderDialogue': {
    summary: 'Add a message to an open one',
    access: 'learner',
    idempotent: true,
    body: dialogueDraftSchema.extend({ id }),
  },
  'GET /api/consumer-uc/WorkOrderManage/GetReadFlag': {
    summary: 'How many of mine hold news',
    access: 'learner',
    response: z.object({ unreadCount: z.int() }),
  },
  'PUT /api/consumer-uc/WorkOrderManage/SetRead': {
    summary: 'Mark one as read, and its notices too',
    access: 'learner',
    query: params,
  },
  'PUT /api/consumer-uc/WorkOrderManage/CloseWorkOrder': {
    summary: 'Close one of mine',
    access: 'learner',
    query: params,
  },
  'PUT /api/consumer-uc/WorkOrderManage/CustomerReviews': {
    summary: 'Rate a closed one from 1 to 5, once',
    access: 'learner',
    query: params.extend({ reviews: queryInt.min(1).max(5) }),
  },
  'GET /api/admin/work-orders': {
    summary: 'Work orders, the latest change first; those that wait, the longest wait first',
    access,
    query: z.object({ state: state.optional(), keyword: text(100).optional(), ...pageQuery }),
    response: pageOf(staffRowSchema),
  },
  'GET /api/admin/work-orders/{id}/messages': {
    summary: 'A work order’s messages, the oldest first',
    access,
    params,
    query: z.object(pageQuery),
    response: pageOf(dialogueSchema),
  },
  'POST /api/admin/work-orders/{id}/messages': {
    summary: 'Answer, and tell its owner',
    access,
    audit: '回复工单',
    idempotent: true,
    params,
    body: dialogueDraftSchema,
  },
  'POST /api/admin/work-orders/{id}/close': {
    summary: 'Close it, and ask its owner for a rating',
    access,
    audit: '关闭工单',
    params,
  },
});
