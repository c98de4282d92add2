import { takeDownProduct } from '@server/modules/products';
import { route } from '@server/runtime/http/route';
import { copyCourse } from './copying';
import { deleteCourse, publishCourse, readStaffCourse, saveCourse, startCourse } from './editing';
import { assertMayManageCourse, lockManagedCourse } from './management';
import { listManagedCourses } from './staff-list';

export const staffRoutes = [
  route('GET /api/admin/courses', ({ caller, query }) => listManagedCourses(caller, query)),

  route('POST /api/admin/courses', ({ caller, body, audit }) => {
    audit({ target: body.title });
    return startCourse(caller, body);
  }),

  route('GET /api/admin/courses/{id}', async ({ caller, params }) => {
    await assertMayManageCourse(caller, params.id);
    return readStaffCourse(params.id);
  }),

  route('PUT /api/admin/courses/{id}', async ({ caller, params, body, audit }) => {
    const course = await lockManagedCourse(caller, params.id);
    audit(await saveCourse(caller, course.id, body));
  }),

  route('POST /api/admin/courses/{id}/publish', async ({ caller, params, audit }) => {
    const course = await lockManagedCourse(caller, params.id);
    await publishCourse(course);
    audit({ target: course.title });
  }),

  route('POST /api/admin/courses/{id}/take-down', async ({ caller, params, audit }) => {
    const course = await lockManagedCourse(caller, params.id);
    await takeDownProduct(course.id);
    audit({ target: course.title });
  }),

  route('POST /api/admin/courses/{id}/copy', async ({ caller, params, body, audit }) => {
    const course = await lockManagedCourse(caller, params.id);
    audit({ target: course.title, changes: [{ field: '副本', before: '', after: body.title }] });
    return copyCourse(course.id, body);
  }),

  route('DELETE /api/admin/courses/{id}', async ({ caller, params, audit }) => {
    const course = await lockManagedCourse(caller, params.id);
    await deleteCourse(course);
    audit({ target: course.title });
  }),
];
