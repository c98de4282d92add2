import { z } from 'zod';
import {
  id,
  instant,
  pageOf,
  pageQuery,
  queryFlag,
  requestKey,
  requiredText,
  text,
} from './common';
import { defineCalls } from './define';

export const COMMENT_LENGTH = 200;
export const MAX_SLOW_SECONDS = 600;

/** How often an open room repeats `AfterAdmissionSendMsg`. */
export const KEEP_ALIVE_MS = 30_000;

const commentSchema = z.object({
  id,
  roomId: id,
  userId: id,
  name: z.string(),
  isHost: z.boolean(),
  text: z.string(),
  shownAt: instant,
});
export type LiveComment = z.infer<typeof commentSchema>;

/** What the hub's room `live` sends. `LiveRoomChanged` also reaches one person alone. */
export interface LiveMessages {
  LiveComment: LiveComment;
  LiveCommentRemoved: { roomId: string; id: string };
  LiveEntered: { roomId: string; name: string };
  LivePurchase: { roomId: string; id: string; name: string; title: string; paidAt: string };
  LiveRoomChanged: { roomId: string };
}

export const roomRulesSchema = z.object({
  notice: text(200),
  slowSeconds: z.int().min(0).max(MAX_SLOW_SECONDS).describe('Between one person’s comments.'),
  isAllMuted: z.boolean(),
});
export type RoomRules = z.infer<typeof roomRulesSchema>;

const restraintSchema = z.object({ isMuted: z.boolean(), isKicked: z.boolean() });
export type Restraint = z.infer<typeof restraintSchema>;

const viewerSchema = restraintSchema.extend({
  userId: id,
  name: z.string(),
  phone: z.string().nullable(),
  isOnline: z.boolean(),
  enteredAt: instant,
  watchedMs: z.int().describe('While the room was on air.'),
});
export type LiveViewer = z.infer<typeof viewerSchema>;

const ofRoom = z.object({ roomId: id });
const params = z.object({ id });
const forLearners = { access: 'learner', feature: 'live' } as const;

/** Staff calls reach only the rooms that the caller hosts. */
export const liveRoomsCalls = defineCalls({
  'POST /api/consumer-uc/LiveInteract/AfterAdmissionSendMsg': {
    ...forLearners,
    summary: 'Say that I am in a room. The first tells the others, and repeats time my attendance',
    body: ofRoom,
    response: z.object({ count: z.int().describe('How many are in the room.') }),
    aliases: [
      'POST /api/consumer-oc/MarketingLive/UpdateParticipationRecordOnlineTime',
      'POST /api/consumer-oc/MarketingLive/WriteInMarketingLiveOnlineRecord',
    ],
  },
  'GET /api/consumer-uc/LiveInteract/CheckKickingByUser': {
    ...forLearners,
    summary: 'Whether I have been put out of a room',
    query: ofRoom,
    response: restraintSchema.pick({ isKicked: true }),
  },
  'GET /api/consumer-uc/LiveInteract/CheckSpeakQualification': {
    ...forLearners,
    summary: 'Whether I may comment',
    query: ofRoom,
    response: z.object({ objection: z.string().nullable().describe('Why not. Null if I may.') }),
  },
  'GET /api/consumer-uc/LiveInteract/GetConfigItemList': {
    ...forLearners,
    summary: 'A room’s notice and rules',
    query: ofRoom,
    response: roomRulesSchema,
  },
  'GET /api/consumer-uc/LiveInteract/GetOnLineUserDataInfo': {
    ...forLearners,
    summary: 'How many people are in a room',
    query: ofRoom,
    response: z.object({ count: z.int() }),
  },
  'GET /api/consumer-uc/LiveInteract/GetLiveInteractCommentPageList': {
    ...forLearners,
    summary: 'A room’s comments, the newest first',
    query: ofRoom.extend(pageQuery),
    response: pageOf(commentSchema),
  },
  'POST /api/consumer-uc/LiveInteract/SendLiveInteractComment': {
    ...forLearners,
    summary: 'Comment. Once moderation passes it, the hub carries it to the room',
    body: ofRoom.extend({ text: requiredText(COMMENT_LENGTH), requestKey }),
    response: commentSchema.nullable().describe('Null while it waits for review.'),
  },
  'GET /api/admin/live-rooms/{id}': {
    summary: 'A room’s rules, and how many are in it',
    access: 'staff',
    params,
    response: roomRulesSchema.extend({ onlineCount: z.int() }),
  },
  'PUT /api/admin/live-rooms/{id}': {
    summary: 'Change some of a room’s rules',
    access: 'staff',
    audit: '修改直播间设置',
    params,
    body: roomRulesSchema.partial(),
  },
  'GET /api/admin/live-rooms/{id}/comments': {
    summary: 'A room’s comments, the newest first',
    access: 'staff',
    params,
    query: z.object(pageQuery),
    response: pageOf(commentSchema),
  },
  'POST /api/admin/live-rooms/{id}/comments': {
    summary: 'Comment as the host, whom no rule of the room holds back',
    access: 'staff',
    audit: '在直播间发言',
    idempotent: true,
    params,
    body: z.object({ text: requiredText(COMMENT_LENGTH) }),
  },
  'DELETE /api/admin/live-rooms/{id}/comments/{commentId}': {
    summary: 'Take a comment off everyone’s screen',
    access: 'staff',
    audit: '删除直播间发言',
    params: z.object({ id, commentId: id }),
  },
  'GET /api/admin/live-rooms/{id}/viewers': {
    summary: 'Everyone who has entered a room, those in it first',
    access: 'staff',
    params,
    query: z.object({
      keyword: text(100).optional(),
      isRestrained: queryFlag.optional().describe('Only those who are muted or put out.'),
      ...pageQuery,
    }),
    response: pageOf(viewerSchema),
  },
  'PUT /api/admin/live-rooms/{id}/viewers/{userId}': {
    summary: 'Mute a viewer or put them out, or undo either',
    access: 'staff',
    audit: '直播间禁言或移出',
    params: z.object({ id, userId: id }),
    body: restraintSchema.partial(),
  },
});
