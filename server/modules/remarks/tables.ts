import { index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@server/modules/accounts';
import { sharingColumns } from '@server/modules/moderation';
import {
  recordColumns,
  recordKey,
  reference,
  referenceIndex,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';

/** Comments on a candidate service or an article. */
export const remarks = pgTable(
  'remarks',
  {
    ...recordColumns(),
    ...sharingColumns(),
    objectId: uuid().notNull(),
    /** As it was then, for staff. */
    objectTitle: text().notNull(),
    parentId: uuid(),
    userId: uuid().notNull(),
    text: text().notNull(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.userId, accounts),
    referenceIndex(table, table.userId),
    reference(table, table.parentId, table).onDelete('cascade'),
    index('remarks_by_object').on(table.schoolId, table.objectId, table.createdAt),
    index('remarks_by_parent').on(table.schoolId, table.parentId),
  ],
);

export const praises = pgTable(
  'remark_praises',
  { schoolId: schoolId(), remarkId: uuid().notNull(), userId: uuid().notNull() },
  (table) => [
    schoolKey(table, table.remarkId, table.userId),
    reference(table, table.remarkId, remarks).onDelete('cascade'),
    reference(table, table.userId, accounts),
    referenceIndex(table, table.userId),
  ],
);
