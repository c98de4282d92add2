import { and, desc, eq, isNotNull, isNull, sql, type SQL } from 'drizzle-orm';
import type { Page, PageRequest } from '@contract/common';
import type { LiveComment } from '@contract/live-rooms';
import type { Platform } from '@contract/switches';
import { accounts, authorColumns } from '@server/modules/accounts';
import { defineContentKind, moderate, muteObjection } from '@server/modules/moderation';
import { db, now, transaction } from '@server/runtime/context';
import { idFor } from '@server/runtime/database/columns';
import { asInstant, foundRow, onlyRow, selectPage } from '@server/runtime/database/queries';
import { forbidden, invalidField, tooManyRequests } from '@server/runtime/errors';
import { SECOND_MS } from '@server/runtime/time';
import { admitToRoom, isViewer, tellRoom } from './rooms';
import { liveComments as comments, liveViewers, type LiveRoom, type Viewer } from './tables';
import { lockViewer } from './viewers';

function selectShown(where: SQL) {
  const { id, roomId, userId, isHost, text } = comments;
  const shownAt = sql<Date>`${comments.shownAt}`;
  return db()
    .select({
      id,
      roomId,
      userId,
      isHost,
      text,
      name: authorColumns().name,
      shownAt: asInstant(shownAt),
    })
    .from(comments)
    .innerJoin(accounts, eq(accounts.id, userId))
    .where(and(where, isNotNull(comments.shownAt)))
    .orderBy(desc(comments.shownAt), desc(id))
    .$dynamic();
}

export const listComments = (roomId: string, page: PageRequest): Promise<Page<LiveComment>> =>
  selectPage(selectShown(eq(comments.roomId, roomId)), page);

async function show(id: string): Promise<void> {
  await db().update(comments).set({ shownAt: now() }).where(eq(comments.id, id));
  for (const comment of await selectShown(eq(comments.id, id))) tellRoom('LiveComment', comment);
}

async function discard(id: string): Promise<void> {
  await db()
    .delete(comments)
    .where(and(eq(comments.id, id), isNull(comments.shownAt)));
}

const liveComment = defineContentKind({
  name: 'live-rooms.comment',
  label: '直播间发言',
  scene: 'comment',
  approve: ({ subjectId }) => show(subjectId),
  reject: ({ subjectId }) => discard(subjectId),
});

export async function objectToSpeaking(
  room: LiveRoom,
  userId: string,
  viewer: Viewer | undefined,
): Promise<string | null> {
  if (room.state === 'ended') return '直播已结束';
  if (viewer?.isMuted) return '你已被老师禁言';
  if (room.isAllMuted) return '老师开启了全体禁言';
  return (await muteObjection(userId)) ?? null;
}

async function addComment(comment: typeof comments.$inferInsert): Promise<string> {
  return onlyRow(await db().insert(comments).values(comment).returning()).id;
}

interface Utterance {
  roomId: string;
  text: string;
  requestKey: string;
  platform: Platform;
}

/** Stores the comment unseen. False for a repeat of one that is stored already. */
async function takeTurn(userId: string, id: string, { roomId, text }: Utterance): Promise<boolean> {
  const room = await admitToRoom(userId, roomId);
  const viewer = await lockViewer(room, userId);
  if ((await db().$count(comments, eq(comments.id, id))) > 0) return false;
  const objection = await objectToSpeaking(room, userId, viewer);
  if (objection) throw forbidden(objection, { reason: 'muted' });

  const silentSeconds = viewer.spokeAt ? (+now() - +viewer.spokeAt) / SECOND_MS : Infinity;
  if (silentSeconds < room.slowSeconds) {
    const retryAfterSeconds = Math.ceil(room.slowSeconds - silentSeconds);
    const message = `每 ${room.slowSeconds} 秒只能发言一次，请 ${retryAfterSeconds} 秒后再发`;
    throw tooManyRequests(message, { reason: 'slow-mode', retryAfterSeconds });
  }
  await db().update(liveViewers).set({ spokeAt: now() }).where(isViewer(roomId, userId));
  await addComment({ id, roomId, userId, text, isHost: false });
  return true;
}

async function check(userId: string, id: string, { platform, text }: Utterance): Promise<void> {
  try {
    const verdict = await moderate(liveComment, {
      authorId: userId,
      subjectId: id,
      platform,
      text,
    });
    if (verdict.outcome === 'reject') throw invalidField('text', verdict.cause);
  } catch (error) {
    await transaction(() => discard(id));
    throw error;
  }
}

/** Opens its own transactions. Null while the comment waits for review. */
export async function speak(userId: string, utterance: Utterance): Promise<LiveComment | null> {
  const id = idFor(userId, utterance.requestKey);
  if (await transaction(() => takeTurn(userId, id, utterance))) await check(userId, id, utterance);
  const [shown] = await transaction(() => selectShown(eq(comments.id, id)));
  return shown ?? null;
}

export async function speakAsHost(userId: string, roomId: string, text: string): Promise<void> {
  await show(await addComment({ roomId, userId, text, isHost: true }));
}

export async function removeComment(roomId: string, commentId: string): Promise<void> {
  const removed = await db()
    .delete(comments)
    .where(and(eq(comments.id, commentId), eq(comments.roomId, roomId)))
    .returning({ id: comments.id, roomId: comments.roomId });
  tellRoom('LiveCommentRemoved', foundRow(removed, '这条发言已经删除'));
}
