import { boolean, index, pgTable, smallint, text, uuid } from 'drizzle-orm/pg-core';
import type { Platform } from '@contract/switches';
import { recordColumns, recordKey, schoolId, schoolKey } from '@server/runtime/database/columns';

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

/** Who has ever looked at something. Unlike visits, these are not thinned with age. */
export const viewers = pgTable(
  'object_viewers',
  { schoolId: schoolId(), objectId: uuid().notNull(), visitorId: uuid().notNull() },
  (table) => [schoolKey(table, table.objectId, table.visitorId)],
);
