import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { LessonKind } from '@contract/courses';
import { accounts } from '@server/modules/accounts';
import { files } from '@server/modules/files';
import { products } from '@server/modules/products';
import {
  instant,
  recordColumns,
  recordKey,
  reference,
  referenceIndex,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';
import { versionColumn } from '@server/runtime/database/versions';

/** What a course adds to its product, whose id it shares. */
export const courses = pgTable(
  'courses',
  {
    schoolId: schoolId(),
    id: uuid().notNull(),
    intro: text().notNull().default(''),
    /** A value of the ClassType dictionary. */
    classType: text(),
    allowsDownload: boolean().notNull().default(false),
  },
  (table) => [recordKey(table), reference(table, table.id, products).onDelete('cascade')],
);

export const courseTeachers = pgTable(
  'course_teachers',
  {
    schoolId: schoolId(),
    courseId: uuid().notNull(),
    userId: uuid().notNull(),
    role: text().notNull().default(''),
    position: integer().notNull(),
  },
  (table) => [
    schoolKey(table, table.courseId, table.userId),
    reference(table, table.courseId, courses).onDelete('cascade'),
    reference(table, table.userId, accounts).onDelete('cascade'),
    referenceIndex(table, table.userId),
  ],
);

const outlineColumns = () => ({
  ...recordColumns(),
  courseId: uuid().notNull(),
  title: text().notNull(),
  /** Among its siblings. Equal positions keep the order of creation. */
  position: integer().notNull(),
  version: versionColumn(),
  /** A removed entry keeps its row, so that what people learnt in it stays on record. */
  removedAt: instant(),
});

export const stages = pgTable('stages', outlineColumns(), (table) => [
  recordKey(table),
  reference(table, table.courseId, courses).onDelete('cascade'),
  index('stages_by_course').on(table.schoolId, table.courseId),
]);
export type Stage = typeof stages.$inferSelect;

export const chapters = pgTable(
  'chapters',
  { ...outlineColumns(), stageId: uuid().notNull() },
  (table) => [
    recordKey(table),
    reference(table, table.courseId, courses).onDelete('cascade'),
    reference(table, table.stageId, stages),
    index('chapters_by_course').on(table.schoolId, table.courseId),
  ],
);
export type Chapter = typeof chapters.$inferSelect;

export const lessons = pgTable(
  'lessons',
  {
    ...outlineColumns(),
    chapterId: uuid().notNull(),
    kind: text().$type<LessonKind>().notNull(),
    /** Exactly one of a stored file, sanitised HTML and an address on a CDN. A live has none. */
    fileId: uuid(),
    html: text(),
    url: text(),
    durationMs: integer(),
    isTrial: boolean().notNull().default(false),
  },
  (table) => [
    recordKey(table),
    reference(table, table.courseId, courses).onDelete('cascade'),
    reference(table, table.chapterId, chapters),
    reference(table, table.fileId, files),
    index('lessons_by_course').on(table.schoolId, table.courseId),
    check(
      'lessons_one_content',
      sql`num_nonnulls(${table.fileId}, ${table.html}, ${table.url}) = (${table.kind} <> 'live')::int`,
    ),
  ],
);
export type Lesson = typeof lessons.$inferSelect;
