import { route } from '@server/runtime/http/route';
import type { Module } from '@server/runtime/module';
import { forgetOldRows } from '@server/runtime/retention';
import { listActions, listChoices } from './log';
import { personalData } from './personal-data';
import { auditEntries } from './tables';

export const auditModule: Module = {
  personalData,
  routes: [
    route('GET /api/admin/audit', ({ query }) => listActions(query)),
    route('GET /api/admin/audit/choices', listChoices),
  ],
  sweeps: [forgetOldRows('audit.forget-old', auditEntries, 'auditLog')],
  consoleTour: () => Promise.resolve([{ path: '/audit', expect: '添加员工' }]),
};
