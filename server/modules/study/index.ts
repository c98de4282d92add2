export { measureProgress } from './course-progress';
export { startOf } from './finishing';
export { findRecord, lessonFinished } from './record-study';
export { findLastStudied, findResumePoint } from './resume-points';
export { listStudyDays } from './study-time';
export { lessonRecords } from './tables';
export { issueTicket } from './tickets';
