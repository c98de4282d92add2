import { route } from '@server/runtime/http/route';
import { moveEntry, outlineNote, removeEntry, renameSection } from './arranging';
import { appendLesson, readStaffLesson, restoreLesson, saveLesson } from './lesson-editing';
import { assertMayManageCourse, lockManagedCourse } from './management';
import { addChapter, addStage } from './outline';
import { entryIn, listOutline, readOutline } from './outline-entries';

export const outlineRoutes = [
  route('GET /api/admin/courses/{id}/outline', async ({ caller, params }) => {
    await assertMayManageCourse(caller, params.id);
    return readOutline(params.id);
  }),

  route(
    'POST /api/admin/courses/{id}/outline/{entryId}/move',
    async ({ caller, params, body, audit }) => {
      audit(await moveEntry(await lockManagedCourse(caller, params.id), params.entryId, body));
    },
  ),

  route('DELETE /api/admin/courses/{id}/outline/{entryId}', async ({ caller, params, audit }) => {
    audit(await removeEntry(await lockManagedCourse(caller, params.id), params.entryId));
  }),

  route('POST /api/admin/courses/{id}/sections', async ({ caller, params, body, audit }) => {
    const course = await lockManagedCourse(caller, params.id);
    const { level, title, stageId } = body;
    audit(outlineNote(course, title));
    if (level === 'stage') return addStage({ courseId: course.id, title });
    if (stageId) entryIn(await listOutline(course.id), stageId, 'stage');
    return addChapter({ courseId: course.id, stageId, title });
  }),

  route(
    'PUT /api/admin/courses/{id}/sections/{entryId}',
    async ({ caller, params, body, audit }) => {
      audit(await renameSection(await lockManagedCourse(caller, params.id), params.entryId, body));
    },
  ),

  route(
    'POST /api/admin/courses/{id}/chapters/{entryId}/lessons',
    async ({ caller, params, body, audit }) => {
      const course = await lockManagedCourse(caller, params.id);
      audit(outlineNote(course, body.title));
      return appendLesson(course, params.entryId, body);
    },
  ),

  route('GET /api/admin/courses/{id}/lessons/{entryId}', async ({ caller, params }) => {
    await assertMayManageCourse(caller, params.id);
    return readStaffLesson(params.id, params.entryId);
  }),

  route(
    'PUT /api/admin/courses/{id}/lessons/{entryId}',
    async ({ caller, params, body, audit }) => {
      audit(await saveLesson(await lockManagedCourse(caller, params.id), params.entryId, body));
    },
  ),

  route(
    'POST /api/admin/courses/{id}/lessons/{entryId}/restore',
    async ({ caller, params, audit }) => {
      audit(await restoreLesson(await lockManagedCourse(caller, params.id), params.entryId));
    },
  ),
];
