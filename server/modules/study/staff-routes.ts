import { route } from '@server/runtime/http/route';
import { listCourseRecords, listLessonStudy, listRecentDays } from './learner-record';

export const staffRoutes = [
  route('GET /api/admin/learners/{id}/courses', ({ params, query }) =>
    listCourseRecords(params.id, query),
  ),

  route('GET /api/admin/learners/{id}/courses/{courseId}', ({ params }) =>
    listLessonStudy(params.id, params.courseId),
  ),

  route('GET /api/admin/learners/{id}/study-days', ({ params }) => listRecentDays(params.id)),
];
