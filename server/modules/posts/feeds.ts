import { and, desc, eq, inArray, lte, or, sql, type SQL } from 'drizzle-orm';
import type { Feed, FeedRequest, Post, RecommendedRequest } from '@contract/posts';
import { circleMembers, readCircle, readTopic, topicFollowers } from '@server/modules/circles';
import { follows } from '@server/modules/relations';
import { db, now } from '@server/runtime/context';
import { containsText } from '@server/runtime/database/queries';
import { invalidField } from '@server/runtime/errors';
import { readCursor, writeCursor, type Cursor } from './cursors';
import { isOpenTo, isReaction, selectPosts } from './reading';
import { postComments, postReactions, posts } from './tables';

const LIKES_PER_COMMENT = 2;

/** `found` holds one post more than a page when there is another page. */
async function toFeed(viewerId: string | null, found: Cursor[], pageSize: number): Promise<Feed> {
  const page = found.slice(0, pageSize);
  const ids = page.map(({ id }) => id);
  const read = await selectPosts(viewerId, inArray(posts.id, ids));
  const last = page.at(-1);
  return {
    items: ids.flatMap((id) => read.find((post) => post.id === id) ?? []),
    next: last && found.length > pageSize ? writeCursor(last) : null,
  };
}

/** The newest first. It starts from the cursor's place in an index, so depth costs nothing. */
export async function feedByTime(
  viewerId: string | null,
  where: SQL | undefined,
  { Cursor, PageSize }: FeedRequest,
): Promise<Feed> {
  const { id, publishedAt } = posts;
  const cursor = readCursor(Cursor);
  const isPast =
    cursor && sql`(${publishedAt}, ${id}) < (${cursor.at.toISOString()}, ${cursor.id})`;
  const found = await db()
    .select({ id, at: publishedAt, heat: sql<number>`0` })
    .from(posts)
    .where(and(where, isPast))
    .orderBy(desc(publishedAt), desc(id))
    .limit(PageSize + 1);
  return toFeed(viewerId, found, PageSize);
}

/** Heat is measured as of the first page, so that later likes and comments reorder nothing. */
async function feedByHeat(
  viewerId: string | null,
  where: SQL | undefined,
  { Cursor, PageSize }: FeedRequest,
): Promise<Feed> {
  const cursor = readCursor(Cursor);
  const at = cursor?.at ?? now();
  const likes = db().$count(
    postReactions,
    and(isReaction('like'), lte(postReactions.createdAt, at)),
  );
  const comments = db().$count(
    postComments,
    and(
      eq(postComments.postId, posts.id),
      eq(postComments.sharing, 'public'),
      lte(postComments.createdAt, at),
    ),
  );
  const heat = sql`(${likes} + ${LIKES_PER_COMMENT} * ${comments})`.mapWith(Number);
  const isPast = cursor && sql`(${heat}, ${posts.id}) < (${cursor.heat}, ${cursor.id})`;
  const found = await db()
    .select({ id: posts.id, heat })
    .from(posts)
    .where(and(where, lte(posts.publishedAt, at), isPast))
    .orderBy(desc(heat), desc(posts.id))
    .limit(PageSize + 1);
  const cursors = found.map((post) => ({ ...post, at }));
  return toFeed(viewerId, cursors, PageSize);
}

function listPinned(viewerId: string | null, where: SQL | undefined): Promise<Post[]> {
  const arePinned = and(where, eq(posts.isPinned, true));
  return selectPosts(viewerId, arePinned).orderBy(desc(posts.publishedAt), posts.id);
}

export async function recommendedFeed(
  viewerId: string | null,
  { circleId, topicId, keyword, sort, ...request }: RecommendedRequest,
): Promise<Feed> {
  const where = and(
    isOpenTo(viewerId),
    circleId ? eq(posts.circleId, (await readCircle(viewerId, circleId)).id) : undefined,
    topicId ? eq(posts.topicId, (await readTopic(viewerId, topicId)).id) : undefined,
    keyword ? containsText(posts.text, keyword) : undefined,
  );
  if (sort === 'hot' && !topicId) throw invalidField('sort', '只有话题可以按热度排序');
  if (sort === 'hot') return feedByHeat(viewerId, where, request);
  if (topicId || keyword) return feedByTime(viewerId, where, request);

  const pinned = request.Cursor ? [] : await listPinned(viewerId, where);
  const rest = await feedByTime(viewerId, and(where, eq(posts.isPinned, false)), request);
  return { ...rest, items: [...pinned, ...rest.items] };
}

export function followedFeed(userId: string, request: FeedRequest): Promise<Feed> {
  const people = db().select({ id: follows.otherId }).from(follows);
  const circles = db().select({ id: circleMembers.circleId }).from(circleMembers);
  const topics = db().select({ id: topicFollowers.topicId }).from(topicFollowers);
  const isFollowed = or(
    inArray(posts.userId, people.where(eq(follows.userId, userId))),
    inArray(posts.circleId, circles.where(eq(circleMembers.userId, userId))),
    inArray(posts.topicId, topics.where(eq(topicFollowers.userId, userId))),
  );
  return feedByTime(userId, and(isOpenTo(userId), isFollowed), request);
}
