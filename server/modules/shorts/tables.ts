import { pgTable, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@server/modules/accounts';
import { files } from '@server/modules/files';
import { products } from '@server/modules/products';
import {
  recordKey,
  reference,
  referenceIndex,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';

/** What a short video adds to its product, whose id it shares. */
export const shorts = pgTable(
  'shorts',
  { schoolId: schoolId(), id: uuid().notNull(), fileId: uuid().notNull(), relatedId: uuid() },
  (table) => [
    recordKey(table),
    reference(table, table.id, products).onDelete('cascade'),
    reference(table, table.fileId, files),
    reference(table, table.relatedId, products),
  ],
);

export const shortLikes = pgTable(
  'short_likes',
  { schoolId: schoolId(), shortId: uuid().notNull(), userId: uuid().notNull() },
  (table) => [
    schoolKey(table, table.shortId, table.userId),
    reference(table, table.shortId, shorts).onDelete('cascade'),
    reference(table, table.userId, accounts),
    referenceIndex(table, table.userId),
  ],
);
