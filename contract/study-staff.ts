import { z } from 'zod';
import { day, id, instant, pageOf, pageQuery } from './common';
import { defineCalls } from './define';
import { courseProgressSchema } from './study';

export const RECENT_DAYS = 30;

const effort = { studiedMs: z.number().int(), lastStudiedAt: instant.nullable() };

const courseRecordSchema = z.object({
  courseId: id,
  title: z.string(),
  progress: courseProgressSchema,
  ...effort,
});
export type CourseRecord = z.infer<typeof courseRecordSchema>;

const lessonStudySchema = z.object({
  lessonId: id,
  title: z.string(),
  chapterTitle: z.string(),
  percent: z.number().int().describe('100 once it is finished.'),
  ...effort,
});
export type LessonStudy = z.infer<typeof lessonStudySchema>;

export const studyStaffCalls = defineCalls({
  'GET /api/admin/learners/{id}/courses': {
    summary: 'A learner’s progress in each course that they hold or have studied',
    access: 'learners.view',
    params: z.object({ id }),
    query: z.object(pageQuery),
    response: pageOf(courseRecordSchema),
  },
  'GET /api/admin/learners/{id}/courses/{courseId}': {
    summary: 'A learner’s progress in each lesson of a course',
    access: 'learners.view',
    params: z.object({ id, courseId: id }),
    response: z.array(lessonStudySchema),
  },
  'GET /api/admin/learners/{id}/study-days': {
    summary: `A learner’s study time on each of the last ${RECENT_DAYS} days`,
    access: 'learners.view',
    params: z.object({ id }),
    response: z.array(z.object({ day, studiedMs: z.number().int() })),
  },
});
