import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@server/modules/accounts';
import { products } from '@server/modules/products';
import {
  recordKey,
  reference,
  referenceIndex,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';

/** What an article adds to its product, whose id it shares. So does a collection. */
export const articles = pgTable(
  'articles',
  { schoolId: schoolId(), id: uuid().notNull(), body: text().notNull() },
  (table) => [recordKey(table), reference(table, table.id, products).onDelete('cascade')],
);

export const collections = pgTable(
  'article_collections',
  { schoolId: schoolId(), id: uuid().notNull(), articleIds: uuid().array().notNull() },
  (table) => [recordKey(table), reference(table, table.id, products).onDelete('cascade')],
);

export const articleLikes = pgTable(
  'article_likes',
  { schoolId: schoolId(), articleId: uuid().notNull(), userId: uuid().notNull() },
  (table) => [
    schoolKey(table, table.articleId, table.userId),
    reference(table, table.articleId, articles).onDelete('cascade'),
    reference(table, table.userId, accounts),
    referenceIndex(table, table.userId),
  ],
);
