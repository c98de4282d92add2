import { z } from 'zod';
import { id, pageOf, pageQuery, requiredText, text, version } from './common';
import { defineCalls } from './define';
import { fieldOptionSchema } from './dictionaries';

const placeFields = {
  name: requiredText(20),
  intro: text(200).default(''),
  classValue: requiredText(60).describe('An option of its dictionary.'),
  weight: z.int32(),
  isHidden: z.boolean(),
};

export const newCircleSchema = z.object({ ...placeFields, iconId: id.nullable().default(null) });
export type CircleFields = z.infer<typeof newCircleSchema>;
export const circleEditSchema = newCircleSchema.extend({ version });

export const newTopicSchema = z.object({ ...placeFields, circleId: id.nullable().default(null) });
export type TopicFields = z.infer<typeof newTopicSchema>;
export const topicEditSchema = newTopicSchema.extend({ version });

const circleSchema = circleEditSchema.extend({
  id,
  memberCount: z.int(),
  postCount: z.int(),
  isJoined: z.boolean(),
});
export type Circle = z.infer<typeof circleSchema>;

const topicSchema = topicEditSchema.extend({
  id,
  circleName: z.string().nullable(),
  followerCount: z.int(),
  postCount: z.int(),
  isFollowed: z.boolean(),
});
export type Topic = z.infer<typeof topicSchema>;

const params = z.object({ id });
const paged = z.object(pageQuery);
const searched = paged.extend({ keyword: text(50).optional(), classValue: text(60).optional() });
export type PlaceQuery = z.infer<typeof searched>;

const reading = { access: 'guest', feature: 'community' } as const;
const acting = { access: 'learner', feature: 'community', body: params } as const;
const access = 'community.manage';

/** Circles, which people join, and topics, which they follow. Staff make both. */
export const circlesCalls = defineCalls({
  'GET /api/consumer-uc/PcCampusApp/GetCircleClassifyList': {
    summary: 'The classes that have a circle',
    ...reading,
    response: z.array(fieldOptionSchema),
  },
  'GET /api/consumer-uc/PcCampusApp/DiscoveryCirclePageList': {
    summary: 'Circles, by class or by keyword',
    ...reading,
    query: searched,
    response: pageOf(circleSchema),
    aliases: ['GET /api/consumer-uc/PcCampusApp/SearchCirclePageList'],
  },
  'GET /api/consumer-uc/PcCampusApp/RecommendedSmallCirclePageList': {
    summary: 'Circles that I have not joined',
    ...reading,
    query: paged,
    response: pageOf(circleSchema),
  },
  'GET /api/consumer-uc/PcCampusApp/GetAttentionCircleList': {
    summary: 'Circles that I have joined',
    ...reading,
    query: paged,
    response: pageOf(circleSchema),
  },
  'GET /api/consumer-uc/PcCampusApp/GetCircleDetail': {
    summary: 'A circle',
    ...reading,
    query: params,
    response: circleSchema,
  },
  'POST /api/consumer-uc/PcCampusApp/JoinCircle': {
    summary: 'Join a circle. A repeat counts once',
    ...acting,
  },
  'PUT /api/consumer-uc/PcCampusApp/SignOutCircle': {
    summary: 'Leave a circle, and so its chat',
    ...acting,
  },
  'GET /api/consumer-uc/PcCampusApp/GetTopicClassifyList': {
    summary: 'The classes that have a topic',
    ...reading,
    response: z.array(fieldOptionSchema),
  },
  'GET /api/consumer-uc/PcCampusApp/SearchTopicPageList': {
    summary: 'Topics, by class or by keyword',
    ...reading,
    query: searched,
    response: pageOf(topicSchema),
  },
  'GET /api/consumer-uc/PcCampusApp/TopicHotPageList': {
    summary: 'Topics, those with the most posts in the last seven days first',
    ...reading,
    query: paged,
    response: pageOf(topicSchema),
  },
  'GET /api/consumer-uc/PcCampusApp/GetCircleTopicPageList': {
    summary: 'A circle’s topics',
    ...reading,
    query: params.extend(pageQuery),
    response: pageOf(topicSchema),
  },
  'GET /api/consumer-uc/PcCampusApp/GetAttentionTopicList': {
    summary: 'Topics that I follow',
    ...reading,
    query: paged,
    response: pageOf(topicSchema),
  },
  'GET /api/consumer-uc/PcCampusApp/GetTopicDetail': {
    summary: 'A topic',
    ...reading,
    query: params,
    response: topicSchema,
  },
  'POST /api/consumer-uc/PcCampusApp/FocusOnTopics': {
    summary: 'Follow a topic. A repeat counts once',
    ...acting,
  },
  'PUT /api/consumer-uc/PcCampusApp/CancelAttentionTopics': {
    summary: 'Stop following a topic',
    ...acting,
  },
  'GET /api/admin/circles': {
    summary: 'Circles, hidden ones too',
    access,
    query: searched,
    response: pageOf(circleSchema),
  },
  'POST /api/admin/circles': {
    summary: 'Add a circle',
    access,
    audit: '新建圈子',
    idempotent: true,
    body: newCircleSchema,
    response: params,
  },
  'PUT /api/admin/circles/{id}': {
    summary: 'Change a circle. Hiding it closes its chat, and leaves its posts in the other feeds',
    access,
    audit: '修改圈子',
    params,
    body: circleEditSchema,
  },
  'DELETE /api/admin/circles/{id}': {
    summary: 'Delete a circle that has no posts, topics or chat',
    access,
    audit: '删除圈子',
    params,
  },
  'GET /api/admin/topics': {
    summary: 'Topics, hidden ones too',
    access,
    query: searched,
    response: pageOf(topicSchema),
  },
  'POST /api/admin/topics': {
    summary: 'Add a topic',
    access,
    audit: '新建话题',
    idempotent: true,
    body: newTopicSchema,
    response: params,
  },
  'PUT /api/admin/topics/{id}': {
    summary: 'Change a topic',
    access,
    audit: '修改话题',
    params,
    body: topicEditSchema,
  },
  'DELETE /api/admin/topics/{id}': {
    summary: 'Delete a topic that has no posts',
    access,
    audit: '删除话题',
    params,
  },
});
