import { pgTable, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@server/modules/accounts';
import { products } from '@server/modules/products';
import { reference, referenceIndex, schoolId, schoolKey } from '@server/runtime/database/columns';

export const columnVisitors = pgTable(
  'column_visitors',
  { schoolId: schoolId(), columnId: uuid().notNull(), userId: uuid().notNull() },
  (table) => [
    schoolKey(table, table.columnId, table.userId),
    reference(table, table.columnId, products).onDelete('cascade'),
    reference(table, table.userId, accounts),
    referenceIndex(table, table.userId),
  ],
);
