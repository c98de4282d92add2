import { boolean, index, pgTable, smallint, text, uuid } from 'drizzle-orm/pg-core';
import type { Platform } from '@contract/switches';
import { recordColumns, recordKey } from '@server/runtime/database/columns';

/** One row per page view. */
export const visits = pgTable(
  'visits',
  {
    ...recordColumns(),
    /** An account's id, or a guest's temporary one, which has no row to refer to. */
    visitorId: uuid().notNull(),
    isGuest: boolean().notNull(),
    url: text().notNull(),
    /** The page without host, base path and query, which is what a report groups by. */
    page: text().notNull(),
    objectId: uuid(),
    isFirstEntry: boolean().notNull(),
    platform: text().$type<Platform>().notNull(),
    sourceType: smallint(),
    equipment: smallint().notNull(),
  },
  (table) => [recordKey(table), index('visits_by_time').on(table.schoolId, table.createdAt)],
);
