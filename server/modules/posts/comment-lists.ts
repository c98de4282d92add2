import { and, desc, eq, isNull, or, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Page, PageRequest } from '@contract/common';
import type { PostComment } from '@contract/post-comments';
import { accounts, personColumns, publicName } from '@server/modules/accounts';
import { isAtPeaceWith } from '@server/modules/relations';
import { db } from '@server/runtime/context';
import { anyRow, asInstant, foundRow, selectPage } from '@server/runtime/database/queries';
import { readPost } from './reading';
import { commentLikes as likes, postComments as comments } from './tables';

export const COMMENT_GONE = '评论不存在，可能已被删除';

const replies = alias(comments, 'replies');
const addressees = alias(accounts, 'addressees');

function isShownTo(
  viewerId: string | null,
  table: typeof comments | typeof replies,
): SQL | undefined {
  return or(
    and(eq(table.sharing, 'public'), isAtPeaceWith(viewerId, table.userId)),
    viewerId ? eq(table.userId, viewerId) : undefined,
  );
}

export function selectComments(viewerId: string | null, where: SQL | undefined) {
  const { id, postId, text, sharing, rejection } = comments;
  const isLike = eq(likes.commentId, id);
  const shownReplies = db()
    .select({ count: sql`count(*)` })
    .from(replies)
    .where(and(eq(replies.commentId, id), isShownTo(viewerId, replies)));
  return db()
    .select({
      ...{ id, postId, text, sharing, rejection },
      author: personColumns(),
      replyToName: sql`${addressees.name}`.mapWith((name: string): string | null =>
        publicName(name),
      ),
      createdAt: asInstant(comments.createdAt),
      likeCount: db().$count(likes, isLike),
      isLiked: anyRow(likes, and(isLike, sql`${likes.userId} = ${viewerId}`)),
      replyCount: sql`${shownReplies}`.mapWith(Number),
    })
    .from(comments)
    .innerJoin(accounts, eq(accounts.id, comments.userId))
    .leftJoin(addressees, eq(addressees.id, comments.replyToId))
    .where(and(isShownTo(viewerId, comments), where))
    .orderBy(desc(comments.createdAt), id)
    .$dynamic();
}

export async function readComment(viewerId: string | null, id: string): Promise<PostComment> {
  const comment = foundRow(await selectComments(viewerId, eq(comments.id, id)), COMMENT_GONE);
  await readPost(viewerId, comment.postId);
  return comment;
}

export async function listComments(
  viewerId: string | null,
  { id, commentId, ...page }: PageRequest & { id: string; commentId?: string },
): Promise<Page<PostComment>> {
  if (commentId) {
    const beneath = eq(comments.commentId, (await readComment(viewerId, commentId)).id);
    const oldestFirst = selectComments(viewerId, beneath).orderBy(comments.createdAt, comments.id);
    return selectPage(oldestFirst, page);
  }
  const post = await readPost(viewerId, id);
  const areOnPost = and(eq(comments.postId, post.id), isNull(comments.commentId));
  return selectPage(selectComments(viewerId, areOnPost), page);
}
