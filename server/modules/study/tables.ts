import { boolean, date, index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { TimeRange } from '@contract/study';
import { accounts } from '@server/modules/accounts';
import { courses, lessons } from '@server/modules/courses';
import { instant, reference, schoolId, schoolKey } from '@server/runtime/database/columns';

const studyColumns = () => ({
  schoolId: schoolId(),
  userId: uuid().notNull(),
  studiedMs: integer().notNull(),
});

/** All that one person has done in one lesson. */
export const lessonRecords = pgTable(
  'lesson_records',
  {
    ...studyColumns(),
    courseId: uuid().notNull(),
    lessonId: uuid().notNull(),
    watched: jsonb().$type<TimeRange[]>().notNull(),
    /** The lesson's, else the longest that a player has measured. */
    durationMs: integer(),
    hasReachedEnd: boolean().notNull(),
    percent: integer().notNull(),
    finishedAt: instant(),
    positionMs: integer().notNull(),
    /** When the person was at that position, which may be long before we heard of it. */
    activeAt: instant().notNull(),
  },
  (table) => [
    schoolKey(table, table.userId, table.lessonId),
    reference(table, table.userId, accounts).onDelete('cascade'),
    reference(table, table.courseId, courses).onDelete('cascade'),
    reference(table, table.lessonId, lessons).onDelete('cascade'),
    index('lesson_records_by_course').on(table.schoolId, table.courseId, table.userId),
  ],
);
export type LessonRecord = typeof lessonRecords.$inferSelect;

/** What was believed of one opening of a lesson. Kept as long as its reports can still arrive. */
export const sittings = pgTable(
  'sittings',
  {
    ...studyColumns(),
    lessonId: uuid().notNull(),
    sittingId: text().notNull(),
    sequence: integer().notNull(),
    watched: jsonb().$type<TimeRange[]>().notNull(),
    openedAt: instant().notNull(),
    activeAt: instant().notNull(),
    reportedAt: instant().notNull(),
  },
  (table) => [
    schoolKey(table, table.userId, table.lessonId, table.sittingId),
    reference(table, table.userId, accounts).onDelete('cascade'),
    reference(table, table.lessonId, lessons).onDelete('cascade'),
    index('sittings_by_report').on(table.schoolId, table.userId, table.reportedAt),
  ],
);
export type Sitting = typeof sittings.$inferSelect;

/** Time studied in each course on each of the school's days. */
export const studyDays = pgTable(
  'study_days',
  { ...studyColumns(), day: date().notNull(), courseId: uuid().notNull() },
  (table) => [
    schoolKey(table, table.userId, table.day, table.courseId),
    reference(table, table.userId, accounts).onDelete('cascade'),
    reference(table, table.courseId, courses).onDelete('cascade'),
  ],
);
