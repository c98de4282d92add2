import { z } from 'zod';
import { byId, GROWTH } from './campaigns';
import { id, instant, MAX_PAGE_SIZE, pageOf, pageQuery, text, version } from './common';
import { defineCalls } from './define';

export const LEAD_STATES = {
  new: '待跟进',
  following: '跟进中',
  won: '已成交',
  lost: '无意向',
} as const;
export type LeadState = keyof typeof LEAD_STATES;
const state = z.enum(Object.keys(LEAD_STATES) as LeadState[]);

export const followUpSchema = z.object({ state, note: text(1000), version });

const leadSchema = followUpSchema.extend({
  id,
  userId: id.nullable(),
  name: z.string(),
  phone: z.string().nullable(),
  sourceTitle: z.string(),
  sharerName: z.string().nullable(),
  salespersonName: z.string().nullable(),
  createdAt: instant,
});
export type Lead = z.infer<typeof leadSchema>;

export const assignmentSchema = z.object({
  ids: z
    .array(id)
    .min(1)
    .max(10 * MAX_PAGE_SIZE),
  salespersonId: id,
});

export const leadsCalls = defineCalls({
  'GET /api/admin/leads': {
    summary: 'My leads, or all of them for whoever manages growth',
    access: 'leads.follow',
    query: z.object({
      state: state.optional(),
      salespersonId: id.optional(),
      keyword: text(100).optional(),
      ...pageQuery,
    }),
    response: pageOf(leadSchema),
  },
  'PUT /api/admin/leads/{id}': {
    summary: 'Note how a lead stands',
    access: 'leads.follow',
    audit: '跟进线索',
    params: byId,
    body: followUpSchema,
  },
  'POST /api/admin/leads/assign': {
    summary: 'Hand leads to a salesperson',
    access: GROWTH,
    audit: '分配线索',
    body: assignmentSchema,
  },
});
