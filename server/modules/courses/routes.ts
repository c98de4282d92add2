import { route, routeInSteps } from '@server/runtime/http/route';
import { listCourses, listRelatedCourses, readCourseInfo } from './browsing';
import { listStages, readCatalogue } from './catalogue';
import { joinFreeCourse, unlockCourse } from './enrolment';
import { readVisibleCourse } from './records';

export const routes = [
  route('GET /api/consumer-pc/Curriculum/list', ({ caller, query }) =>
    listCourses(query, caller.userId),
  ),

  route('GET /api/consumer-pc/Curriculum/courseinfo', ({ caller, query }) =>
    readCourseInfo(query.id, caller.userId),
  ),

  route('GET /api/consumer-pc/Curriculum/courseInfoStageList', async ({ caller, query }) => {
    const course = await readVisibleCourse(query.courseId, caller.userId);
    return listStages(course.id);
  }),

  route('GET /api/consumer-pc/Curriculum/cataloglist', async ({ caller, query }) => {
    const course = await readVisibleCourse(query.courseId, caller.userId);
    return readCatalogue(course.id);
  }),

  route('GET /api/consumer-pc/Curriculum/GetRecommendList', ({ caller, query }) =>
    listRelatedCourses(query.courseId, caller.userId),
  ),

  routeInSteps('POST /api/consumer-pc/Curriculum/check_course_password', ({ caller, body }) =>
    unlockCourse(caller.userId, body.courseId, body.password),
  ),

  route('POST /api/consumer-pc/Study/JoinTheCourse', ({ caller, body }) =>
    joinFreeCourse(caller.userId, body.courseId),
  ),
];
