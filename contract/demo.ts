import { z } from 'zod';
import { defineCalls } from './define';

/** Public on purpose: these accounts exist in the demo school alone. */
export const DEMO_PASSWORD = 'demo1234';

export const DEMO_PHONES = {
  learner: '13800000001',
  teacher: '13800000002',
  company: '13800000003',
  promoter: '13800000004',
  owner: '13800000009',
} as const;

export const tourStopSchema = z.object({
  route: z.string().describe('A page, such as /pages/index/index.'),
  query: z.string().describe('Its query string without the question mark; may be empty.'),
  account: z.string().nullable().describe('The demo phone number to log in with, if any.'),
  expect: z.string().describe('A text that the page must then show.'),
});
export type TourStop = z.infer<typeof tourStopSchema>;

const consoleStopSchema = z.object({
  path: z
    .string()
    .describe('A page under /console, such as /courses. The demo’s owner may open it.'),
  expect: z.string().describe('A text that the page must then show.'),
});
export type ConsoleStop = z.infer<typeof consoleStopSchema>;

export const demoCalls = defineCalls({
  'GET /api/demo/tour': {
    summary: 'A link to every page, filled with the demo school’s records',
    access: 'public',
    response: z.array(tourStopSchema),
  },
  'GET /api/demo/console-tour': {
    summary: 'A link to every page of the demo school’s console',
    access: 'public',
    response: z.array(consoleStopSchema),
  },
});
