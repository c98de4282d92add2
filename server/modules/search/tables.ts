import { index, integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import {
  recordColumns,
  recordKey,
  reference,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';
import { accounts } from '@server/modules/accounts';

/** The words of one searchable record, as written and as `fold` spells them. */
export const searchDocuments = pgTable(
  'search_documents',
  {
    ...recordColumns(),
    kind: text().notNull(),
    objectId: uuid().notNull(),
    title: text().notNull(),
    passages: text().array().notNull(),
    foldedTitle: text().notNull(),
    foldedText: text().notNull(),
  },
  (table) => [
    recordKey(table),
    uniqueIndex('search_documents_by_object').on(table.schoolId, table.kind, table.objectId),
  ],
);

/** A B-tree, because PostgreSQL leaves a GIN index unused under row-level security. */
export const searchGrams = pgTable(
  'search_grams',
  { schoolId: schoolId(), gram: text().notNull(), documentId: uuid().notNull() },
  (table) => [
    schoolKey(table, table.gram, table.documentId),
    reference(table, table.documentId, searchDocuments).onDelete('cascade'),
    index('search_grams_by_document').on(table.schoolId, table.documentId),
  ],
);

export const searchHistory = pgTable(
  'search_history',
  { ...recordColumns(), userId: uuid().notNull(), keyword: text().notNull() },
  (table) => [
    recordKey(table),
    reference(table, table.userId, accounts).onDelete('cascade'),
    uniqueIndex('search_history_by_user').on(table.schoolId, table.userId, table.keyword),
  ],
);

export const hotWords = pgTable(
  'hot_words',
  { schoolId: schoolId(), word: text().notNull(), position: integer().notNull() },
  (table) => [schoolKey(table, table.word)],
);
