import { z } from 'zod';
import { calendarDay, day, id, instant, pageOf, pageQuery } from './common';
import { defineCalls } from './define';

export const REMINDER_LEAD_MINUTES = 15;

export const LIVE_STATES = {
  upcoming: '未开始',
  'on-air': '直播中',
  ended: '已结束',
  replay: '有回放',
} as const;
export const liveStateSchema = z.enum(['upcoming', 'on-air', 'ended', 'replay']);
export type LiveState = z.infer<typeof liveStateSchema>;

/** A live lesson as anyone may see it: never its stream. */
export const liveCardSchema = z.object({
  id: id.describe('Of the lesson, and of its room.'),
  title: z.string(),
  courseId: id,
  courseTitle: z.string(),
  coverId: id.nullable(),
  startsAt: instant,
  endsAt: instant,
  state: liveStateSchema,
  isTrial: z.boolean().describe('Open to anyone who logs in.'),
  reservedCount: z.int(),
  isReserved: z.boolean(),
});
export type LiveCard = z.infer<typeof liveCardSchema>;

const liveNodeSchema = liveCardSchema.extend({
  serverTime: instant,
  streamUrl: z.string().nullable().describe('An HLS playlist, only while it is on air.'),
});
export type LiveNode = z.infer<typeof liveNodeSchema>;

const subjectId = id.optional().describe('Includes every subject beneath it.');

const liveQuerySchema = z.object({
  type: z
    .enum(['coming', 'past', 'all'])
    .default('all')
    .describe('`coming` includes those on air. `past` has the latest first.'),
  scope: z.enum(['school', 'mine']).default('school').describe('Mine are reserved or owned.'),
  subjectId,
  courseId: id.optional(),
  day: calendarDay.optional(),
  ...pageQuery,
});
export type LiveQuery = z.infer<typeof liveQuerySchema>;

const ofLesson = z.object({ chapterId: id.describe('The lesson’s id.') });
const reservation = z.object({ isReserved: z.boolean() });
const subscription = z.object({ isSubscribed: z.boolean() });
const feature = 'live';

export const livesCalls = defineCalls({
  'GET /api/consumer-pc/Curriculum/GetListByLiveType': {
    summary: 'Live lessons',
    access: 'guest',
    sharedByGuests: true,
    feature,
    query: liveQuerySchema,
    response: pageOf(liveCardSchema),
  },
  'GET /api/consumer-pc/Curriculum/GetDateTimeByKnowledgeSystemId': {
    summary: 'The next days that have a live lesson in a subject',
    access: 'guest',
    feature,
    query: z.object({ subjectId }),
    response: z.object({ today: day, days: z.array(day) }),
  },
  'GET /api/consumer-pc/Curriculum/LiveNodeInfo': {
    summary: 'A live lesson that I may watch, with its stream. Ask again for a fresh address',
    access: 'learner',
    feature,
    query: ofLesson,
    response: liveNodeSchema,
  },
  'POST /api/consumer-msc/Reservation/Reservation': {
    summary: 'Reserve a live lesson, to be reminded before it starts, or cancel that',
    access: 'learner',
    feature,
    body: ofLesson.extend(reservation.shape),
  },
  'GET /api/consumer-msc/Reservation/CheckReservation': {
    summary: 'Whether I have reserved a live lesson',
    access: 'learner',
    feature,
    query: ofLesson,
    response: reservation,
  },
  'POST /api/consumer-uc/User/RecordCourseSubscribeRemind': {
    summary: 'Reserve every live lesson of a course, later ones too, or cancel them all',
    access: 'learner',
    feature,
    body: subscription.extend({ courseId: id }),
  },
  'GET /api/consumer-uc/User/CheckUserSubscribeRemind': {
    summary: 'Whether I reserve every live lesson of a course',
    access: 'learner',
    feature,
    query: z.object({ courseId: id }),
    response: subscription,
  },
});
