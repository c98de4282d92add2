import { and, eq, gte, or, sql, type SQL } from 'drizzle-orm';
import type { Post } from '@contract/posts';
import { accounts, personColumns } from '@server/modules/accounts';
import { circles, isShown, registerPostCounter, topics } from '@server/modules/circles';
import { isAtPeaceWith } from '@server/modules/relations';
import { db } from '@server/runtime/context';
import { anyRow, asInstant, countEach, foundRow } from '@server/runtime/database/queries';
import { postComments, postReactions, posts, postTips, type ReactionKind } from './tables';

export const POST_GONE = '动态不存在，可能已被删除';

export const isPublic = (): SQL => eq(posts.sharing, 'public');

/** Public, and by nobody who has blocked the viewer or whom the viewer has blocked. */
export const isOpenTo = (viewerId: string | null): SQL | undefined =>
  and(isPublic(), isAtPeaceWith(viewerId, posts.userId));

export const isShownTo = (viewerId: string | null): SQL | undefined =>
  or(isOpenTo(viewerId), viewerId ? eq(posts.userId, viewerId) : undefined);

export const isReaction = (kind: ReactionKind): SQL | undefined =>
  and(eq(postReactions.postId, posts.id), eq(postReactions.kind, kind));

export const hasReaction = (kind: ReactionKind, userId: string | null): SQL<boolean> =>
  anyRow(postReactions, and(isReaction(kind), sql`${postReactions.userId} = ${userId}`));

/** Replies beneath a comment that staff have removed are out of sight, and do not count. */
export const isCountedComment = (): SQL | undefined =>
  and(
    eq(postComments.postId, posts.id),
    eq(postComments.sharing, 'public'),
    sql`not exists (
      select from ${postComments} as above
      where above.id = ${postComments.commentId} and above.sharing <> 'public')`,
  );

export function selectPosts(viewerId: string | null, where: SQL | undefined) {
  const { id, isQuestion, text, photoIds, sharing, rejection, isPinned } = posts;
  const tipped = sql`select coalesce(sum(${postTips.coins}), 0) from ${postTips}
    where ${eq(postTips.postId, id)}`;
  return db()
    .select({
      ...{ id, isQuestion, text, photoIds, sharing, rejection, isPinned },
      author: personColumns(),
      circle: { id: circles.id, name: circles.name },
      topic: { id: topics.id, name: topics.name },
      publishedAt: asInstant(posts.publishedAt),
      likeCount: db().$count(postReactions, isReaction('like')),
      collectCount: db().$count(postReactions, isReaction('collect')),
      shareCount: db().$count(postReactions, isReaction('share')),
      commentCount: db().$count(postComments, isCountedComment()),
      tippedCoins: sql`(${tipped})`.mapWith(Number),
      isLiked: hasReaction('like', viewerId),
      isCollected: hasReaction('collect', viewerId),
    })
    .from(posts)
    .innerJoin(accounts, eq(accounts.id, posts.userId))
    .leftJoin(circles, and(eq(circles.id, posts.circleId), isShown(circles)))
    .leftJoin(topics, and(eq(topics.id, posts.topicId), isShown(topics)))
    .where(where)
    .$dynamic();
}

export async function readPost(viewerId: string | null, id: string): Promise<Post> {
  const rows = await selectPosts(viewerId, and(eq(posts.id, id), isShownTo(viewerId)));
  return foundRow(rows, POST_GONE);
}

/** A post that the viewer may answer or react to. It cannot be deleted until the transaction ends. */
export async function holdOpenPost(
  viewerId: string,
  id: string,
): Promise<{ id: string; userId: string; text: string }> {
  const isIt = and(eq(posts.id, id), isOpenTo(viewerId));
  return foundRow(await db().select().from(posts).where(isIt).for('key share'), POST_GONE);
}

registerPostCounter((place, ids, since) =>
  countEach(posts[place], ids, and(isPublic(), since && gte(posts.publishedAt, since))),
);
