import { route } from '@server/runtime/http/route';
import { readChecklist, setDismissed } from './checklist';

export const staffRoutes = [
  route('GET /api/admin/first-run', ({ caller }) => readChecklist(caller.userId)),

  route('PUT /api/admin/first-run/dismissal', ({ caller, body }) =>
    setDismissed(caller.userId, body.isDismissed),
  ),
];
