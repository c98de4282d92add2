export {
  findLesson,
  listLessons,
  measureCourses,
  readCatalogue,
  type OrderedLesson,
} from './catalogue';
export { DEMO_COURSE_TITLES, findDemoCourse, type DemoCourseKey } from './demo/find';
export { startCourse } from './editing';
export { joinFreeCourse } from './enrolment';
export { assertMayManageCourse, managedCourseCondition } from './management';
export { addChapter, addLesson, addStage, removeLesson, type NewLesson } from './outline';
export { createCourse, readCourse, readVisibleCourse, updateCourse, type Course } from './records';
export { chapters, courses, lessons, stages, type Chapter, type Lesson } from './tables';
export { listTeachers } from './teachers';
