import { sql } from 'drizzle-orm';
import { boolean, check, date, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { UnlockRule } from '@contract/camps';
import { accounts } from '@server/modules/accounts';
import { lessons } from '@server/modules/courses';
import { files } from '@server/modules/files';
import { products } from '@server/modules/products';
import {
  recordColumns,
  recordKey,
  reference,
  referenceIndex,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';

/** What a camp adds to its product, whose id it shares. */
export const camps = pgTable(
  'camps',
  { schoolId: schoolId(), id: uuid().notNull(), unlockRule: text().$type<UnlockRule>().notNull() },
  (table) => [recordKey(table), reference(table, table.id, products).onDelete('cascade')],
);

export const campTerms = pgTable(
  'camp_terms',
  {
    ...recordColumns(),
    campId: uuid().notNull(),
    name: text().notNull(),
    startDay: date().notNull(),
    joinUntil: date().notNull(),
    teacherName: text().notNull(),
    teacherQrId: uuid(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.campId, camps).onDelete('cascade'),
    reference(table, table.teacherQrId, files),
    index('camp_terms_by_camp').on(table.schoolId, table.campId),
  ],
);
export type StoredTerm = typeof campTerms.$inferSelect;

export const campDays = pgTable(
  'camp_days',
  {
    schoolId: schoolId(),
    campId: uuid().notNull(),
    /** From 0, the term's first day. */
    dayIndex: integer().notNull(),
    title: text().notNull(),
  },
  (table) => [
    schoolKey(table, table.campId, table.dayIndex),
    reference(table, table.campId, camps).onDelete('cascade'),
  ],
);

/** Progress is kept by lesson and by paper, so rearranging tasks loses none. */
export const campTasks = pgTable(
  'camp_tasks',
  {
    schoolId: schoolId(),
    campId: uuid().notNull(),
    dayIndex: integer().notNull(),
    position: integer().notNull(),
    lessonId: uuid(),
    paperId: uuid(),
  },
  (table) => [
    schoolKey(table, table.campId, table.dayIndex, table.position),
    reference(table, table.campId, camps).onDelete('cascade'),
    reference(table, table.lessonId, lessons),
    reference(table, table.paperId, products),
    index('camp_tasks_by_lesson').on(table.schoolId, table.lessonId),
    check('camp_tasks_one_content', sql`num_nonnulls(${table.lessonId}, ${table.paperId}) = 1`),
  ],
);

/** A person's term. It makes them a member only together with an entitlement to the camp. */
export const campPlaces = pgTable(
  'camp_places',
  {
    schoolId: schoolId(),
    campId: uuid().notNull(),
    userId: uuid().notNull(),
    termId: uuid().notNull(),
    /** False while it is only a choice made ahead of paying. */
    isTaken: boolean().notNull(),
  },
  (table) => [
    schoolKey(table, table.campId, table.userId),
    reference(table, table.campId, camps).onDelete('cascade'),
    reference(table, table.userId, accounts),
    referenceIndex(table, table.userId),
    reference(table, table.termId, campTerms).onDelete('cascade'),
    index('camp_places_by_term').on(table.schoolId, table.termId),
  ],
);
