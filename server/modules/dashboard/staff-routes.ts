import { route } from '@server/runtime/http/route';
import { listCompletion } from './completion';
import { readDropOut } from './drop-out';
import { readTrend } from './trend';

export const staffRoutes = [
  route('GET /api/admin/dashboard/trend', ({ caller, query }) => readTrend(caller, query)),

  route('GET /api/admin/dashboard/courses', ({ caller, query }) => listCompletion(caller, query)),

  route('GET /api/admin/dashboard/courses/{id}/drop-out', ({ caller, params }) =>
    readDropOut(caller, params.id),
  ),
];
