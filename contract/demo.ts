import { z } from 'zod';
import { defineCalls } from './define';

export const tourStopSchema = z.object({
  route: z.string().describe('A page, such as /pages/index/index.'),
  query: z.string().describe('Its query string without the question mark; may be empty.'),
  account: z.string().nullable().describe('The demo phone number to log in with, if any.'),
  expect: z.string().describe('A text that the page must then show.'),
});
export type TourStop = z.infer<typeof tourStopSchema>;

export const demoCalls = defineCalls({
  'GET /api/demo/tour': {
    summary: 'A link to every page, filled with the demo school’s records',
    access: 'public',
    response: z.array(tourStopSchema),
  },
});
