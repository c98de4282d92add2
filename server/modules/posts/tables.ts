import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@server/modules/accounts';
import { circles, topics } from '@server/modules/circles';
import { sharingColumns } from '@server/modules/moderation';
import { now } from '@server/runtime/context';
import {
  instant,
  recordColumns,
  recordKey,
  reference,
  referenceIndex,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';

export const posts = pgTable(
  'posts',
  {
    ...recordColumns(),
    userId: uuid().notNull(),
    isQuestion: boolean().notNull(),
    text: text().notNull(),
    photoIds: uuid().array().notNull(),
    circleId: uuid(),
    topicId: uuid(),
    ...sharingColumns(),
    isPinned: boolean().notNull().default(false),
    /** Its place in the feeds. It moves up when the post passes, so no reader has gone by it. */
    publishedAt: instant().notNull().$defaultFn(now),
  },
  (table) => [
    recordKey(table),
    reference(table, table.userId, accounts),
    reference(table, table.circleId, circles),
    reference(table, table.topicId, topics),
    index('posts_by_time').on(table.schoolId, table.publishedAt, table.id),
    index('posts_by_user').on(table.schoolId, table.userId, table.publishedAt, table.id),
    index('posts_by_circle').on(table.schoolId, table.circleId, table.publishedAt, table.id),
    index('posts_by_topic').on(table.schoolId, table.topicId, table.publishedAt, table.id),
    index('posts_pinned')
      .on(table.schoolId)
      .where(sql`${table.isPinned}`),
  ],
);
export type StoredPost = typeof posts.$inferSelect;

export type ReactionKind = 'like' | 'collect' | 'share';

export const postReactions = pgTable(
  'post_reactions',
  {
    schoolId: schoolId(),
    postId: uuid().notNull(),
    kind: text().$type<ReactionKind>().notNull(),
    userId: uuid().notNull(),
    createdAt: instant().notNull().$defaultFn(now),
  },
  (table) => [
    schoolKey(table, table.postId, table.kind, table.userId),
    reference(table, table.postId, posts).onDelete('cascade'),
    reference(table, table.userId, accounts),
    index('post_reactions_by_user').on(table.schoolId, table.userId, table.kind),
  ],
);

/** For a post's total. The ledger is the record of the money, and outlives the post. */
export const postTips = pgTable(
  'post_tips',
  {
    ...recordColumns(),
    postId: uuid().notNull(),
    userId: uuid().notNull(),
    coins: integer().notNull(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.postId, posts).onDelete('cascade'),
    reference(table, table.userId, accounts),
    referenceIndex(table, table.userId),
    index('post_tips_by_post').on(table.schoolId, table.postId),
  ],
);

export const postComments = pgTable(
  'post_comments',
  {
    ...recordColumns(),
    postId: uuid().notNull(),
    /** For a reply: the comment that it lies beneath. */
    commentId: uuid(),
    /** For a reply to a reply: who wrote that. */
    replyToId: uuid(),
    userId: uuid().notNull(),
    text: text().notNull(),
    ...sharingColumns(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.postId, posts).onDelete('cascade'),
    reference(table, table.commentId, table).onDelete('cascade'),
    reference(table, table.replyToId, accounts),
    referenceIndex(table, table.replyToId),
    reference(table, table.userId, accounts),
    index('post_comments_by_post').on(table.schoolId, table.postId, table.createdAt),
    index('post_comments_by_comment').on(table.schoolId, table.commentId),
    index('post_comments_by_user').on(table.schoolId, table.userId),
  ],
);
export type StoredComment = typeof postComments.$inferSelect;

export const commentLikes = pgTable(
  'post_comment_likes',
  { schoolId: schoolId(), commentId: uuid().notNull(), userId: uuid().notNull() },
  (table) => [
    schoolKey(table, table.commentId, table.userId),
    reference(table, table.commentId, postComments).onDelete('cascade'),
    reference(table, table.userId, accounts),
    index('post_comment_likes_by_user').on(table.schoolId, table.userId),
  ],
);

/** The people who show their collections and courses to others. */
export const openProfiles = pgTable(
  'open_profiles',
  { schoolId: schoolId(), userId: uuid().notNull() },
  (table) => [schoolKey(table, table.userId), reference(table, table.userId, accounts)],
);
