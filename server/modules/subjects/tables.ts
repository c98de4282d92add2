import { boolean, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@server/modules/accounts';
import {
  recordColumns,
  recordKey,
  reference,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';
import { versionColumn } from '@server/runtime/database/versions';

export const subjects = pgTable(
  'subjects',
  {
    ...recordColumns(),
    parentId: uuid(),
    name: text().notNull(),
    /** Among its siblings. Equal positions keep the order of creation. */
    position: integer().notNull().default(0),
    version: versionColumn(),
  },
  (table) => [recordKey(table), reference(table, table.parentId, table)],
);

export const interests = pgTable(
  'interests',
  {
    schoolId: schoolId(),
    userId: uuid().notNull(),
    subjectId: uuid().notNull(),
    position: integer().notNull(),
    isCurrent: boolean().notNull(),
  },
  (table) => [
    schoolKey(table, table.userId, table.subjectId),
    reference(table, table.userId, accounts).onDelete('cascade'),
    reference(table, table.subjectId, subjects).onDelete('cascade'),
  ],
);
