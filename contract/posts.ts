import { z } from 'zod';
import {
  id,
  instant,
  MAX_PAGE_SIZE,
  pageOf,
  pageQuery,
  queryInt,
  requestKey,
  requiredText,
  text,
} from './common';
import { defineCalls } from './define';
import { rejectionSchema } from './moderation';
import { productCardSchema } from './products';
import { neighbourSchema, personSchema } from './relations';
import { sharingSchema } from './shared-text';

export const POST_LIMITS = { length: 2000, photos: 9, pinned: 3, tipCoins: 100 } as const;

const placeSchema = z.object({ id, name: z.string() }).nullable();

const postSchema = sharingSchema.extend({
  id,
  author: personSchema,
  isQuestion: z.boolean(),
  text: z.string(),
  photoIds: z.array(id),
  circle: placeSchema,
  topic: placeSchema,
  isPinned: z.boolean(),
  publishedAt: instant.describe('When it passed moderation, or until then when it was written.'),
  likeCount: z.int(),
  collectCount: z.int(),
  shareCount: z.int(),
  commentCount: z.int(),
  tippedCoins: z.int(),
  isLiked: z.boolean(),
  isCollected: z.boolean(),
});
export type Post = z.infer<typeof postSchema>;

const newPostSchema = z
  .object({
    requestKey,
    isQuestion: z.boolean().default(false),
    text: text(POST_LIMITS.length),
    photoIds: z.array(id).max(POST_LIMITS.photos, '最多 9 张照片').default([]),
    circleId: id.optional(),
    topicId: id.optional(),
  })
  .refine((post) => post.text !== '' || post.photoIds.length > 0, {
    path: ['text'],
    error: '请写点什么，或添加照片',
  });
export type NewPost = z.infer<typeof newPostSchema>;

const feedQuery = z.object({
  Cursor: text(100).optional().describe('The `next` of the page before. None for the first page.'),
  PageSize: queryInt.min(1).max(MAX_PAGE_SIZE).default(20),
});
export type FeedRequest = z.infer<typeof feedQuery>;

const feedSchema = z.object({
  items: z.array(postSchema),
  next: z.string().nullable().describe('Null on the last page.'),
});
export type Feed = z.infer<typeof feedSchema>;

const recommendedQuery = feedQuery.extend({
  circleId: id.optional(),
  topicId: id.optional(),
  keyword: text(50).optional(),
  sort: z.enum(['new', 'hot']).default('new').describe('`hot` needs a topic.'),
});
export type RecommendedRequest = z.infer<typeof recommendedQuery>;

const profileSchema = neighbourSchema.extend({
  postCount: z.int(),
  followCount: z.int(),
  fanCount: z.int(),
  isBlocked: z.boolean().describe('By the caller.'),
  showsStudy: z.boolean().describe('Whether others may see the collections and courses.'),
});
export type CommunityProfile = z.infer<typeof profileSchema>;

const params = z.object({ id });
const reading = { access: 'guest', feature: 'community' } as const;
const acting = { access: 'learner', feature: 'community' } as const;
const access = 'moderation.manage';

export const postsCalls = defineCalls({
  'GET /api/consumer-uc/PcCampusApp/RecommendCampusDynamicPageList': {
    summary: 'Public posts: everybody’s, a circle’s, a topic’s or those that hold a keyword',
    ...reading,
    query: recommendedQuery,
    response: feedSchema,
  },
  'GET /api/consumer-uc/PcCampusApp/CareCampusDynamicPageList': {
    summary: 'Posts of the people and topics that I follow, and of my circles',
    ...acting,
    query: feedQuery,
    response: feedSchema,
  },
  'GET /api/consumer-uc/PcCampusApp/MyCampusDynamicPageList': {
    summary: 'A person’s posts. My own include those that are not public',
    ...reading,
    query: feedQuery.extend({ id }),
    response: feedSchema,
  },
  'GET /api/consumer-uc/PcCampusApp/CollectCampusDynamicPageList': {
    summary: 'The posts that a person has collected, if they show them',
    ...reading,
    query: feedQuery.extend({ id }),
    response: feedSchema,
  },
  'GET /api/consumer-uc/PcCampusApp/GetCampusDynamicDetailInfo': {
    summary: 'A post',
    ...reading,
    query: params,
    response: postSchema.extend({ mayTip: z.boolean() }),
  },
  'POST /api/consumer-uc/PcCampusApp/SendCampusDynamic': {
    summary: 'Publish a post or a question, once it passes moderation',
    ...acting,
    body: newPostSchema,
    response: sharingSchema.extend({ id }),
  },
  'DELETE /api/consumer-uc/PcCampusApp/DeleteMyCampusDynamic': {
    summary: 'Delete a post of mine, with its comments and photos',
    ...acting,
    query: params,
  },
  'POST /api/consumer-uc/PcCampusApp/CampusDynamicLike': {
    summary: 'Like a post, or take that back. A repeat counts once',
    ...acting,
    body: params.extend({ isOn: z.boolean() }),
    response: postSchema,
  },
  'POST /api/consumer-uc/PcCampusApp/CampusDynamicCollect': {
    summary: 'Collect a post, or take that back. A repeat counts once',
    ...acting,
    body: params.extend({ isOn: z.boolean() }),
    response: postSchema,
  },
  'POST /api/consumer-uc/PcCampusApp/ShareOrCoin': {
    summary: 'With `coins`, tip a post’s author. Without, count my sharing it, once',
    ...acting,
    idempotent: true,
    body: params.extend({ coins: z.int().min(1).max(POST_LIMITS.tipCoins).optional() }),
    response: postSchema,
  },
  'GET /api/consumer-uc/PcCampusApp/GetCampusUserBaseInfo': {
    summary: 'A person as the community sees them',
    ...reading,
    query: params,
    response: profileSchema,
  },
  'PUT /api/consumer-uc/PcCampusApp/SetShowsStudy': {
    summary: 'Show my collections and courses to others, or stop. They start hidden',
    ...acting,
    body: z.object({ showsStudy: z.boolean() }),
  },
  'GET /api/consumer-uc/PcCampusApp/GetStudyCoursePageList': {
    summary: 'The courses that a person holds, if they show them',
    ...reading,
    query: params.extend(pageQuery),
    response: pageOf(productCardSchema),
  },
  'GET /api/consumer-uc/OnlineSchoolUserApp/SearchUserPageList': {
    summary: 'People by name. Only those who have a public post are found',
    ...reading,
    query: z.object({ keyword: requiredText(50), ...pageQuery }),
    response: pageOf(neighbourSchema),
  },
  'GET /api/admin/posts': {
    summary: 'Public posts: the pinned, then the newest',
    access,
    query: z.object({ keyword: text(100).optional(), ...pageQuery }),
    response: pageOf(postSchema),
  },
  'PUT /api/admin/posts/{id}/pin': {
    summary: 'Keep a post at the top of the recommended feed and of its circle, or stop',
    access,
    audit: '置顶或取消置顶动态',
    params,
    body: z.object({ isPinned: z.boolean() }),
  },
  'POST /api/admin/posts/{id}/remove': {
    summary: 'Hide a post from all but its author, delete its photos, and tell the author why',
    access,
    audit: '撤下动态',
    params,
    body: rejectionSchema,
  },
});
