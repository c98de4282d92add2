import { index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@server/modules/accounts';
import { recordColumns, recordKey, reference } from '@server/runtime/database/columns';

export const shares = pgTable(
  'shares',
  { ...recordColumns(), userId: uuid().notNull(), page: text().notNull() },
  (table) => [
    recordKey(table),
    reference(table, table.userId, accounts),
    index('shares_by_user').on(table.schoolId, table.userId),
  ],
);

/** A link bringing somebody in. One row for each visitor, link and day. */
export const reaches = pgTable(
  'share_reaches',
  {
    ...recordColumns(),
    /** An account's id, or a guest's temporary one, which has no row to refer to. */
    visitorId: uuid().notNull(),
    sharerId: uuid(),
    channel: text().notNull(),
    page: text().notNull(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.sharerId, accounts),
    index('share_reaches_by_time').on(table.schoolId, table.createdAt),
    index('share_reaches_by_visitor').on(table.schoolId, table.visitorId),
    index('share_reaches_by_sharer').on(table.schoolId, table.sharerId),
  ],
);
