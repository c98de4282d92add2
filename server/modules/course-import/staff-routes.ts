import { assertMayManageCourse } from '@server/modules/courses';
import { transaction } from '@server/runtime/context';
import { route, routeInSteps } from '@server/runtime/http/route';
import { beginImport, planFolder, sourceOf } from './listed-folder';
import { takeUpload } from './take-upload';

export const staffRoutes = [
  route('POST /api/admin/course-imports/plan', ({ caller, body }) =>
    planFolder(caller, sourceOf(body.folder), body.courseId),
  ),

  route('POST /api/admin/course-imports', async ({ caller, body, audit }) => {
    const course = await beginImport(caller, sourceOf(body.folder), body.courseId);
    audit({
      target: course.title,
      changes: [{ field: '文件夹', before: '', after: body.folder.name }],
    });
    return { courseId: course.id };
  }),

  routeInSteps(
    'POST /api/admin/course-imports/{courseId}/files',
    async ({ caller, params: { courseId }, body: { folder, ...file } }) => {
      await transaction(() => assertMayManageCourse(caller, courseId));
      return takeUpload({ ...file, courseId, source: sourceOf(folder) });
    },
  ),
];
