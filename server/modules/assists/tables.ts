import { index, pgTable, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@server/modules/accounts';
import { materials } from '@server/modules/materials';
import {
  recordColumns,
  recordKey,
  reference,
  referenceIndex,
} from '@server/runtime/database/columns';

export const assists = pgTable(
  'assists',
  { ...recordColumns(), userId: uuid().notNull(), materialId: uuid().notNull() },
  (table) => [
    recordKey(table),
    reference(table, table.userId, accounts),
    referenceIndex(table, table.userId),
    reference(table, table.materialId, materials).onDelete('cascade'),
  ],
);

export const helps = pgTable(
  'assist_helps',
  { ...recordColumns(), assistId: uuid().notNull(), userId: uuid().notNull() },
  (table) => [
    recordKey(table),
    reference(table, table.assistId, assists).onDelete('cascade'),
    reference(table, table.userId, accounts),
    referenceIndex(table, table.userId),
    index('assist_helps_by_assist').on(table.schoolId, table.assistId),
  ],
);
