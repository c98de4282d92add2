import { z } from 'zod';
import { checkoutChoicesSchema, lessonIdsSchema, placedOrderSchema } from './checkout';
import { fen, id } from './common';
import { catalogueLessonSchema } from './courses';
import { defineCalls } from './define';
import { validitySchema } from './products';

const MAX_PRICED_LESSONS = 2000;

const offeredLessonSchema = catalogueLessonSchema.extend({
  chapterTitle: z.string(),
  priceFen: fen.nullable().describe('Null when it is not sold alone.'),
  isOwned: z.boolean().describe('Whether I hold this very lesson.'),
});
export type OfferedLesson = z.infer<typeof offeredLessonSchema>;

const lessonOfferSchema = validitySchema.extend({
  courseId: id,
  courseTitle: z.string(),
  coursePriceFen: fen,
  holdsCourse: z.boolean(),
  lessons: z.array(offeredLessonSchema).describe('Those on sale alone, and those that I hold.'),
});
export type LessonOffer = z.infer<typeof lessonOfferSchema>;

export const lessonPricesSchema = z.object({
  prices: z
    .array(z.object({ id, priceFen: fen.min(1, '价格至少为 0.01 元').nullable() }))
    .max(MAX_PRICED_LESSONS),
});
export type LessonPrice = z.infer<typeof lessonPricesSchema>['prices'][number];

const params = z.object({ id });

export const singleLessonsCalls = defineCalls({
  'GET /api/consumer-oc/Order/GetNodeListByCourseInfoId': {
    summary: 'The lessons of a course that are sold one by one',
    access: 'guest',
    sharedByGuests: true,
    query: z.object({ id: id.describe('Of the course, or of any of its lessons.') }),
    response: lessonOfferSchema,
  },
  'POST /api/consumer-oc/Order/SubscriptionOrderAsync': {
    summary: 'Order single lessons',
    access: 'learner',
    idempotent: true,
    body: checkoutChoicesSchema.extend({ lessonIds: lessonIdsSchema }),
    response: placedOrderSchema,
  },
  'GET /api/admin/courses/{id}/lesson-prices': {
    summary: 'Each lesson of a course, with its own price',
    access: 'courses.manage',
    params,
    response: z.array(offeredLessonSchema),
  },
  'PUT /api/admin/courses/{id}/lesson-prices': {
    summary: 'Set the prices of these lessons. Null stops selling one alone',
    access: 'courses.manage',
    audit: '修改单节课价格',
    params,
    body: lessonPricesSchema,
  },
});
