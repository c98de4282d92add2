import { index, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@server/modules/accounts';
import {
  recordColumns,
  recordKey,
  reference,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';
import { versionColumn } from '@server/runtime/database/versions';

/** The version of a profile that has no row yet. */
export const FIRST_VERSION = 1;

/** What staff keep about a person, who never sees it. The row is made on first use. */
export const learnerProfiles = pgTable(
  'learner_profiles',
  {
    schoolId: schoolId(),
    userId: uuid().notNull(),
    note: text().notNull().default(''),
    freezeReason: text(),
    /** Covers the name and the tags too, since one form edits them all. */
    version: versionColumn(),
  },
  (table) => [
    schoolKey(table, table.userId),
    reference(table, table.userId, accounts).onDelete('cascade'),
  ],
);

export const learnerTags = pgTable(
  'learner_tags',
  { ...recordColumns(), name: text().notNull(), version: versionColumn() },
  (table) => [recordKey(table), uniqueIndex('learner_tags_by_name').on(table.schoolId, table.name)],
);

export const taggedLearners = pgTable(
  'tagged_learners',
  { schoolId: schoolId(), userId: uuid().notNull(), tagId: uuid().notNull() },
  (table) => [
    schoolKey(table, table.userId, table.tagId),
    reference(table, table.userId, accounts).onDelete('cascade'),
    reference(table, table.tagId, learnerTags).onDelete('cascade'),
    index('tagged_learners_by_tag').on(table.schoolId, table.tagId),
  ],
);
