import { and, eq, ne } from 'drizzle-orm';
import { POST_LIMITS, type NewPost } from '@contract/posts';
import type { Sharing } from '@contract/shared-text';
import type { Platform } from '@contract/switches';
import { readCircle, readTopic } from '@server/modules/circles';
import {
  announceRemoval,
  assertNotMuted,
  defineSharedText,
  WAITING,
} from '@server/modules/moderation';
import { assertOwnImages, discardImagesOf } from '@server/modules/profile';
import { db, now } from '@server/runtime/context';
import { idFor } from '@server/runtime/database/columns';
import { foundRow, lockName } from '@server/runtime/database/queries';
import { conflict, forbidden } from '@server/runtime/errors';
import { spend, type RateLimit } from '@server/runtime/rate-limits';
import { DAY_MS } from '@server/runtime/time';
import { isPublic, POST_GONE } from './reading';
import { posts, type StoredPost } from './tables';

const POSTING: RateLimit = {
  name: 'posts',
  max: 50,
  windowMs: DAY_MS,
  message: '24 小时内最多发布 50 条动态，请稍后再试',
};

/** Photos are public from their upload, so hiding the post alone would leave them open. */
async function discardPhotos({ id, userId, photoIds }: StoredPost): Promise<void> {
  await db().update(posts).set({ photoIds: [] }).where(eq(posts.id, id));
  await discardImagesOf(userId, photoIds);
}

const sharedPost = defineSharedText({
  name: 'posts.post',
  label: '动态',
  scene: 'forum',
  async settle({ subjectId }, outcome) {
    const [post] = await db()
      .update(posts)
      .set({ ...outcome, publishedAt: now() })
      .where(and(eq(posts.id, subjectId), eq(posts.sharing, 'waiting')))
      .returning();
    if (post?.sharing === 'rejected') await discardPhotos(post);
  },
});

/** Opens its own transactions. */
export function publishPost(
  userId: string,
  { requestKey, platform, ...draft }: NewPost & { platform: Platform },
): Promise<Sharing & { id: string }> {
  const { text, photoIds, circleId, topicId } = draft;
  const id = idFor('post', userId, requestKey);
  const submitted = { authorId: userId, subjectId: id, platform, text, imageIds: photoIds };
  return sharedPost.publish(posts, submitted, async () => {
    await assertNotMuted(userId);
    await assertOwnImages(userId, photoIds, { visibility: 'public' });
    if (topicId) await readTopic(userId, topicId);
    if (circleId && !(await readCircle(userId, circleId)).isJoined) {
      throw forbidden('加入圈子后才能在圈子里发布');
    }
    await spend(POSTING, userId);
    await db()
      .insert(posts)
      .values({ id, userId, ...draft, ...WAITING });
  });
}

export async function deletePost(userId: string, id: string): Promise<void> {
  const post = foundRow(await db().select().from(posts).where(eq(posts.id, id)), POST_GONE);
  if (post.userId !== userId) throw forbidden('只能删除自己发布的内容');
  await sharedPost.withdraw(post.id);
  await db().delete(posts).where(eq(posts.id, id));
  await discardImagesOf(userId, post.photoIds);
}

/** Gives the post, unless it was no longer public. */
export async function removePost(id: string, reason: string): Promise<StoredPost | undefined> {
  const [post] = await db()
    .update(posts)
    .set({ sharing: 'rejected', rejection: reason, isPinned: false })
    .where(and(eq(posts.id, id), isPublic()))
    .returning();
  if (!post) return undefined;
  await discardPhotos(post);
  await announceRemoval({ authorId: post.userId, noun: '动态', text: post.text, reason });
  return post;
}

export async function pinPost(id: string, isPinned: boolean): Promise<StoredPost> {
  await lockName('pinned-posts');
  const otherCount = await db().$count(posts, and(eq(posts.isPinned, true), ne(posts.id, id)));
  if (isPinned && otherCount >= POST_LIMITS.pinned) {
    throw conflict(`最多置顶 ${POST_LIMITS.pinned} 条，请先取消一条`);
  }
  const isIt = and(eq(posts.id, id), isPublic());
  return foundRow(await db().update(posts).set({ isPinned }).where(isIt).returning(), POST_GONE);
}
