import { boolean, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { courses } from '@server/modules/courses';
import { reference, schoolId, schoolKey } from '@server/runtime/database/columns';

/** The folder that a course came from, and what the import last asked for. */
export const importedCourses = pgTable(
  'imported_courses',
  {
    schoolId: schoolId(),
    courseId: uuid().notNull(),
    folder: text().notNull(),
    title: text().notNull(),
    priceFen: integer(),
    subject: text(),
    /** Each is taken once, so that one that staff remove stays removed. */
    tookCover: boolean().notNull().default(false),
    tookIntro: boolean().notNull().default(false),
    /** The course stays a draft until one run has reached its end. */
    isFinished: boolean().notNull().default(false),
  },
  (table) => [
    schoolKey(table, table.courseId),
    reference(table, table.courseId, courses).onDelete('cascade'),
  ],
);
export type ImportedCourse = typeof importedCourses.$inferSelect;

/** The path that each stage, chapter and lesson came from. */
export const importedEntries = pgTable(
  'imported_entries',
  {
    schoolId: schoolId(),
    courseId: uuid().notNull(),
    /** No foreign key: an entry outlives its record, so that a deleted lesson does not return. */
    recordId: uuid().notNull(),
    level: text().$type<'stage' | 'chapter' | 'lesson'>().notNull(),
    path: text().notNull(),
    /** Empty for stages and chapters. */
    fingerprint: text().notNull().default(''),
  },
  (table) => [
    schoolKey(table, table.courseId, table.recordId),
    reference(table, table.courseId, courses).onDelete('cascade'),
  ],
);
export type ImportedEntry = typeof importedEntries.$inferSelect;
