import { z } from 'zod';
import { defineCalls } from './define';

/** In the order in which a new school takes them. */
export const firstRunStepSchema = z.enum([
  'school-details',
  'sms',
  'agreements',
  'subject',
  'lesson',
  'published-course',
  'home-page',
  'learner',
]);
export type FirstRunStep = z.infer<typeof firstRunStepSchema>;

const checklistSchema = z.object({
  steps: z.array(z.object({ step: firstRunStepSchema, isDone: z.boolean() })),
  isDismissed: z.boolean().describe('By the caller. Colleagues still see it.'),
});
export type Checklist = z.infer<typeof checklistSchema>;

export const firstRunCalls = defineCalls({
  'GET /api/admin/first-run': {
    summary: 'The steps from an empty school to an open one, and which are done',
    access: 'staff',
    response: checklistSchema,
  },
  'PUT /api/admin/first-run/dismissal': {
    summary: 'Put the checklist away for myself, or bring it back',
    access: 'staff',
    audit: false,
    body: z.object({ isDismissed: z.boolean() }),
  },
});
