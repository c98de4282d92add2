import { boolean, index, pgTable, text } from 'drizzle-orm/pg-core';
import { instant, recordColumns, recordKey } from '@server/runtime/database/columns';
import { versionColumn } from '@server/runtime/database/versions';

export const announcements = pgTable(
  'announcements',
  {
    ...recordColumns(),
    title: text().notNull(),
    html: text().notNull(),
    summary: text().notNull(),
    isPinned: boolean().notNull().default(false),
    /** Null for a draft, and after it is taken down. */
    publishedAt: instant(),
    /** Set on taking it down. What learners were once told stays on record, and is never deleted. */
    wasPublished: boolean().notNull().default(false),
    version: versionColumn(),
  },
  (table) => [
    recordKey(table),
    index('announcements_in_order').on(table.schoolId, table.isPinned, table.publishedAt),
  ],
);
