import { z } from 'zod';
import { id, pageOf, pageQuery, requiredText } from './common';
import { defineCalls } from './define';
import { accessSchema } from './entitlements';
import {
  priceFilterSchema,
  productCardSchema,
  productSortSchema,
  productStateSchema,
  validitySchema,
} from './products';

/** A live lesson becomes a video when it is given its replay. */
export const lessonKindSchema = z.enum(['video', 'audio', 'article', 'pdf', 'live']);
export type LessonKind = z.infer<typeof lessonKindSchema>;

/** A lesson as anyone may see it: never its address or its text. */
export const catalogueLessonSchema = z.object({
  id,
  title: z.string(),
  kind: lessonKindSchema,
  durationMs: z.number().int().nullable().describe('Of video and audio, when it is known.'),
  isTrial: z.boolean(),
});
export type CatalogueLesson = z.infer<typeof catalogueLessonSchema>;

export const catalogueChapterSchema = z.object({
  id,
  stageId: id,
  title: z.string(),
  lessons: z.array(catalogueLessonSchema),
});
export type CatalogueChapter = z.infer<typeof catalogueChapterSchema>;

export const courseStageSchema = z.object({ id, title: z.string(), lessonCount: z.number().int() });
export type CourseStage = z.infer<typeof courseStageSchema>;

export const teacherSchema = z.object({
  id,
  name: z.string(),
  avatarId: id.nullable(),
  role: z.string().describe('Their part in this course; may be empty.'),
});
export type Teacher = z.infer<typeof teacherSchema>;

export const courseInfoSchema = productCardSchema.extend({
  ...validitySchema.shape,
  state: productStateSchema,
  intro: z.string().describe('Sanitised HTML.'),
  classType: z.string().nullable().describe('A value of the ClassType dictionary.'),
  teachers: z.array(teacherSchema),
  lessonCount: z.number().int(),
  durationMs: z.number().int(),
  access: accessSchema,
  isEnrolmentOpen: z.boolean().describe('False once taken down or past its last day.'),
});
export type CourseInfo = z.infer<typeof courseInfoSchema>;

export const courseFilterSchema = z.object({
  subjectId: id.optional().describe('Includes every subject beneath it.'),
  classType: requiredText(50).optional(),
  tagId: id.optional(),
  price: priceFilterSchema.optional(),
  sort: productSortSchema.default('default'),
});
export type CourseFilter = z.infer<typeof courseFilterSchema>;

export const coursesCalls = defineCalls({
  'GET /api/consumer-pc/Curriculum/list': {
    summary: 'Published courses',
    access: 'guest',
    sharedByGuests: true,
    query: courseFilterSchema.extend(pageQuery),
    response: pageOf(productCardSchema),
  },
  'GET /api/consumer-pc/Curriculum/courseinfo': {
    summary: 'One course, and whether I may study it',
    access: 'guest',
    sharedByGuests: true,
    query: z.object({ id }),
    response: courseInfoSchema,
  },
  'GET /api/consumer-pc/Curriculum/courseInfoStageList': {
    summary: 'A course’s stages that hold lessons',
    access: 'guest',
    sharedByGuests: true,
    query: z.object({ courseId: id }),
    response: z.array(courseStageSchema),
  },
  'GET /api/consumer-pc/Curriculum/cataloglist': {
    summary: 'A course’s chapters and lessons, in order',
    access: 'guest',
    sharedByGuests: true,
    query: z.object({ courseId: id }),
    response: z.array(catalogueChapterSchema),
  },
  'GET /api/consumer-pc/Curriculum/GetRecommendList': {
    summary: 'Courses near this one in the subject tree that I do not have yet',
    access: 'guest',
    sharedByGuests: true,
    query: z.object({ courseId: id }),
    response: z.array(productCardSchema),
  },
  'POST /api/consumer-pc/Curriculum/check_course_password': {
    summary: 'Unlock a course with its password',
    access: 'learner',
    body: z.object({ courseId: id, password: requiredText(64) }),
    response: accessSchema,
  },
  'POST /api/consumer-pc/Study/JoinTheCourse': {
    summary: 'Join a free course; joining again changes nothing',
    access: 'learner',
    body: z.object({ courseId: id }),
    response: accessSchema,
  },
});
