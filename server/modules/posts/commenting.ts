import { and, eq } from 'drizzle-orm';
import type { NewComment } from '@contract/post-comments';
import type { Sharing } from '@contract/shared-text';
import type { Platform } from '@contract/switches';
import { readPublicName } from '@server/modules/accounts';
import {
  announceRemoval,
  assertNotMuted,
  defineSharedText,
  WAITING,
} from '@server/modules/moderation';
import { notify, withdrawNotice } from '@server/modules/notices';
import { assertNoBlock, blockObjection } from '@server/modules/relations';
import { db } from '@server/runtime/context';
import { idFor } from '@server/runtime/database/columns';
import { foundRow, onlyRow } from '@server/runtime/database/queries';
import { forbidden } from '@server/runtime/errors';
import { excerptOf } from '@server/runtime/excerpt';
import { spend, type RateLimit } from '@server/runtime/rate-limits';
import { DAY_MS } from '@server/runtime/time';
import { COMMENT_GONE } from './comment-lists';
import { holdOpenPost } from './reading';
import {
  commentLikes as likes,
  postComments as comments,
  posts,
  type StoredComment,
} from './tables';

const COMMENTING: RateLimit = {
  name: 'post-comments',
  max: 300,
  windowMs: DAY_MS,
  message: '24 小时内最多评论 300 次，请稍后再试',
};

type Draft = NewComment & { platform: Platform };
type Place = Pick<typeof comments.$inferInsert, 'postId' | 'commentId' | 'replyToId'>;

async function authorOf(table: typeof posts | typeof comments, id: string): Promise<string> {
  return onlyRow(await db().select({ id: table.userId }).from(table).where(eq(table.id, id))).id;
}

const noticeIdOf = (commentId: string): string => idFor('commented', commentId);

async function announce({
  id,
  userId,
  postId,
  commentId,
  replyToId,
  text,
}: StoredComment): Promise<void> {
  const readerId =
    replyToId ?? (await (commentId ? authorOf(comments, commentId) : authorOf(posts, postId)));
  // The reader may have blocked its author while it waited for review.
  if (readerId === userId || (await blockObjection(userId, readerId))) return;
  const title = `${await readPublicName(userId)}${commentId ? '回复了你' : '评论了你的动态'}`;
  await notify(
    readerId,
    '105-1',
    { id: postId },
    { title, content: excerptOf(text) },
    noticeIdOf(id),
  );
}

const sharedComment = defineSharedText({
  name: 'posts.comment',
  label: '评论',
  async settle({ subjectId }, outcome) {
    const isWaiting = and(eq(comments.id, subjectId), eq(comments.sharing, 'waiting'));
    const [comment] = await db().update(comments).set(outcome).where(isWaiting).returning();
    if (comment?.sharing === 'public') await announce(comment);
  },
});

function publish(
  userId: string,
  { requestKey, platform, text }: Draft,
  findPlace: () => Promise<Place>,
): Promise<Sharing & { id: string }> {
  const id = idFor('post-comment', userId, requestKey);
  const submitted = { authorId: userId, subjectId: id, platform, text };
  return sharedComment.publish(comments, submitted, async () => {
    await assertNotMuted(userId);
    const place = await findPlace();
    await spend(COMMENTING, userId);
    await db()
      .insert(comments)
      .values({ id, userId, text, ...place, ...WAITING });
  });
}

async function holdOpenComment(userId: string, id: string): Promise<StoredComment> {
  const isIt = and(eq(comments.id, id), eq(comments.sharing, 'public'));
  const rows = await db().select().from(comments).where(isIt).for('key share');
  const comment = foundRow(rows, COMMENT_GONE);
  await holdOpenPost(userId, comment.postId);
  await assertNoBlock(userId, comment.userId);
  return comment;
}

/** Opens its own transactions. */
export function commentOnPost(userId: string, draft: Draft): Promise<Sharing & { id: string }> {
  return publish(userId, draft, async () => ({
    postId: (await holdOpenPost(userId, draft.id)).id,
  }));
}

/** Opens its own transactions. */
export function replyToComment(userId: string, draft: Draft): Promise<Sharing & { id: string }> {
  return publish(userId, draft, async () => {
    const { id, postId, commentId, userId: authorId } = await holdOpenComment(userId, draft.id);
    return commentId ? { postId, commentId, replyToId: authorId } : { postId, commentId: id };
  });
}

export async function likeComment(userId: string, commentId: string, isOn: boolean): Promise<void> {
  if (!isOn) {
    await db()
      .delete(likes)
      .where(and(eq(likes.commentId, commentId), eq(likes.userId, userId)));
    return;
  }
  await holdOpenComment(userId, commentId);
  await db().insert(likes).values({ commentId, userId }).onConflictDoNothing();
}

export async function deleteComment(userId: string, id: string): Promise<void> {
  const comment = foundRow(
    await db().select().from(comments).where(eq(comments.id, id)),
    COMMENT_GONE,
  );
  if (comment.userId !== userId && (await authorOf(posts, comment.postId)) !== userId) {
    throw forbidden('只能删除自己的评论，或自己动态下的评论');
  }
  await sharedComment.withdraw(comment.id);
  await db().delete(comments).where(eq(comments.id, id));
  await withdrawNotice(noticeIdOf(comment.id));
}

/** Gives the comment, unless it was no longer public. */
export async function removeComment(
  id: string,
  reason: string,
): Promise<StoredComment | undefined> {
  const [comment] = await db()
    .update(comments)
    .set({ sharing: 'rejected', rejection: reason })
    .where(and(eq(comments.id, id), eq(comments.sharing, 'public')))
    .returning();
  if (!comment) return undefined;
  await withdrawNotice(noticeIdOf(comment.id));
  await announceRemoval({ authorId: comment.userId, noun: '评论', text: comment.text, reason });
  return comment;
}
