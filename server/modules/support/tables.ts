import { pgTable, text } from 'drizzle-orm/pg-core';
import { schoolId, schoolKey } from '@server/runtime/database/columns';
import { versionColumn } from '@server/runtime/database/versions';

/** One row, from the school's first edit. */
export const supportSettings = pgTable(
  'support_settings',
  {
    schoolId: schoolId(),
    name: text().notNull(),
    greeting: text().notNull(),
    hours: text().notNull(),
    quickReplies: text().array().notNull(),
    version: versionColumn(),
  },
  (table) => [schoolKey(table)],
);
