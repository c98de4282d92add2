import { z } from 'zod';
import { id, instant, pageOf, pageQuery, queryInt, requiredText, text } from './common';
import { defineCalls } from './define';
import type { ProductType } from './products';
import { authorSchema, sharingSchema } from './shared-text';

export const REVIEWED_TYPES: readonly ProductType[] = [
  'course',
  'series',
  'column',
  'camp',
  'service',
  'collection',
];
export const REVIEW_LENGTH = 500;
export const MAX_REVIEW_PHOTOS = 6;

const reviewSchema = sharingSchema.extend({
  id,
  productId: id,
  productTitle: z.string(),
  rating: z.int(),
  text: z.string(),
  imageIds: z.array(id),
  reply: z.string().describe('The school’s. Empty until it gives one.'),
  updatedAt: instant,
  author: authorSchema,
});
export type ProductReview = z.infer<typeof reviewSchema>;

const reviewFormSchema = z.object({
  productId: id,
  rating: z.int().min(1, '请先打分').max(5),
  text: requiredText(REVIEW_LENGTH),
  imageIds: z.array(id).max(MAX_REVIEW_PHOTOS).default([]),
});
export type ReviewForm = z.infer<typeof reviewFormSchema>;

/** With neither, the whole school's. */
const scopeSchema = z.object({ productId: id.optional(), teacherId: id.optional() });
export type ReviewScope = z.infer<typeof scopeSchema>;

const ratingsSchema = z.object({
  average: z.number().nullable().describe('To one decimal. Null without reviews.'),
  count: z.int(),
  countsByStars: z.array(z.int()).describe('From one star to five.'),
});
export type Ratings = z.infer<typeof ratingsSchema>;

const myReviewSchema = z.object({
  productTitle: z.string(),
  mayReview: z.boolean(),
  review: reviewSchema.nullable(),
});
export type MyReview = z.infer<typeof myReviewSchema>;

export const reviewReplySchema = z.object({ reply: text(REVIEW_LENGTH) });

const params = z.object({ id });

export const reviewsCalls = defineCalls({
  'GET /api/consumer-msc/Evaluation/pagelist': {
    summary: 'Public reviews, the latest first',
    access: 'guest',
    query: scopeSchema.extend(pageQuery),
    response: pageOf(reviewSchema),
  },
  'GET /api/consumer-msc/Evaluation/AverageCcore': {
    summary: 'What those reviews add up to',
    access: 'guest',
    sharedByGuests: true,
    query: scopeSchema,
    response: ratingsSchema,
  },
  'GET /api/consumer-msc/Evaluation/GetMine': {
    summary: 'My review of a product, and whether I may write one',
    access: 'learner',
    query: z.object({ productId: id }),
    response: myReviewSchema,
  },
  'POST /api/consumer-msc/Evaluation/insert': {
    summary: 'Write or replace my review of something that I own. It shows once it has passed',
    access: 'learner',
    body: reviewFormSchema,
    response: sharingSchema,
  },
  'DELETE /api/consumer-msc/Evaluation/delete': {
    summary: 'Delete my review of a product, if I have one',
    access: 'learner',
    query: z.object({ productId: id }),
  },
  'GET /api/admin/reviews': {
    summary: 'The public reviews of the products that I manage, the latest first',
    access: 'courses.manage',
    query: z.object({
      keyword: text(100).optional(),
      productId: id.optional(),
      rating: queryInt.min(1).max(5).optional(),
      state: z.enum(['waiting', 'replied']).optional(),
      ...pageQuery,
    }),
    response: pageOf(reviewSchema),
  },
  'PUT /api/admin/reviews/{id}/reply': {
    summary: 'Reply to a review. An empty text takes the reply back',
    access: 'courses.manage',
    audit: '回复评价',
    params,
    body: reviewReplySchema,
  },
  'POST /api/admin/reviews/{id}/take-down': {
    summary: 'Hide a review from all but its author. A teacher alone cannot',
    access: 'moderation.manage',
    audit: '撤下评价',
    params,
  },
});
