import { pgTable, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@server/modules/accounts';
import { products } from '@server/modules/products';
import { recordKey, reference, referenceIndex, schoolId } from '@server/runtime/database/columns';

/** Something that staff do for a buyer, such as coaching. It shares its product's id. */
export const services = pgTable(
  'services',
  { schoolId: schoolId(), id: uuid().notNull(), adviserId: uuid() },
  (table) => [
    recordKey(table),
    reference(table, table.id, products).onDelete('cascade'),
    reference(table, table.adviserId, accounts),
    referenceIndex(table, table.adviserId),
  ],
);
