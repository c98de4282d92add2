import { boolean, index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@server/modules/accounts';
import { courses, lessons } from '@server/modules/courses';
import { sharingColumns } from '@server/modules/moderation';
import {
  recordColumns,
  recordKey,
  reference,
  referenceIndex,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';

/** A question about a course, or with a `questionId` an answer to one. */
export const coursePosts = pgTable(
  'course_posts',
  {
    ...recordColumns(),
    userId: uuid().notNull(),
    courseId: uuid().notNull(),
    lessonId: uuid(),
    questionId: uuid(),
    text: text().notNull(),
    isTeacher: boolean().notNull().default(false),
    ...sharingColumns(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.userId, accounts),
    reference(table, table.courseId, courses).onDelete('cascade'),
    reference(table, table.lessonId, lessons).onDelete('cascade'),
    reference(table, table.questionId, table).onDelete('cascade'),
    index('course_posts_by_course').on(table.schoolId, table.courseId, table.createdAt),
    index('course_posts_by_question').on(table.schoolId, table.questionId),
    index('course_posts_by_user').on(table.schoolId, table.userId),
  ],
);
export type Post = typeof coursePosts.$inferSelect;

export const answerPraises = pgTable(
  'answer_praises',
  { schoolId: schoolId(), answerId: uuid().notNull(), userId: uuid().notNull() },
  (table) => [
    schoolKey(table, table.answerId, table.userId),
    reference(table, table.answerId, coursePosts).onDelete('cascade'),
    reference(table, table.userId, accounts),
    referenceIndex(table, table.userId),
  ],
);
