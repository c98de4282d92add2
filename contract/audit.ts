import { z } from 'zod';
import { day, id, instant, pageOf, pageQuery, text } from './common';
import { defineCalls } from './define';

const loggedActionSchema = z.object({
  id,
  createdAt: instant,
  actorName: z.string(),
  action: z.string(),
  target: z.string(),
  changes: z.array(z.object({ field: z.string(), before: z.string(), after: z.string() })),
});
export type LoggedAction = z.infer<typeof loggedActionSchema>;

const auditQuery = z.object({
  ...pageQuery,
  actorId: id.optional(),
  action: text(50).optional(),
  keyword: text(50).optional().describe('Looked for in the target and in the changes.'),
  from: day.optional(),
  to: day.optional().describe('The last day, included.'),
});
export type AuditQuery = z.output<typeof auditQuery>;

const auditChoicesSchema = z.object({
  actors: z.array(z.object({ id, name: z.string() })),
  actions: z.array(z.string()),
});
export type AuditChoices = z.infer<typeof auditChoicesSchema>;

export const auditCalls = defineCalls({
  'GET /api/admin/audit': {
    summary: 'Who changed what, newest first',
    access: 'audit.view',
    query: auditQuery,
    response: pageOf(loggedActionSchema),
  },
  'GET /api/admin/audit/choices': {
    summary: 'The people, former staff included, and the actions that occur in the log',
    access: 'audit.view',
    response: auditChoicesSchema,
  },
});
