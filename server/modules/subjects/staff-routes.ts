import { orderStampOf } from '@server/runtime/database/ordering';
import { route } from '@server/runtime/http/route';
import {
  addSubject,
  deleteSubject,
  listStaffSubjects,
  moveSubject,
  renameSubject,
} from './editing';

export const staffRoutes = [
  route('GET /api/admin/subjects', async () => {
    const subjects = await listStaffSubjects();
    return { subjects, orderStamp: orderStampOf(subjects) };
  }),

  route('POST /api/admin/subjects', ({ body, audit }) => {
    audit({ target: body.name });
    return addSubject(body);
  }),

  route('PUT /api/admin/subjects/{id}', async ({ params, body, audit }) => {
    audit(await renameSubject(params.id, body));
  }),

  route('POST /api/admin/subjects/{id}/move', async ({ params, body, audit }) => {
    audit(await moveSubject(params.id, body));
  }),

  route('DELETE /api/admin/subjects/{id}', async ({ params, audit }) => {
    audit(await deleteSubject(params.id));
  }),
];
