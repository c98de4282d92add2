import { index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@server/modules/accounts';
import { sharingColumns } from '@server/modules/moderation';
import { questions } from '@server/modules/questions';
import {
  instant,
  recordColumns,
  recordKey,
  reference,
  referenceIndex,
} from '@server/runtime/database/columns';
import { versionColumn } from '@server/runtime/database/versions';

/** What a learner asked the teachers about a question, and their reply. */
export const helpRequests = pgTable(
  'help_requests',
  {
    ...recordColumns(),
    userId: uuid().notNull(),
    questionId: uuid().notNull(),
    text: text().notNull(),
    /** The question's own letters in the order that the learner saw, if shuffled. */
    shownOrder: text(),
    reply: text(),
    replierId: uuid(),
    repliedAt: instant(),
    ...sharingColumns(),
    version: versionColumn(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.userId, accounts),
    referenceIndex(table, table.userId),
    reference(table, table.replierId, accounts),
    referenceIndex(table, table.replierId),
    reference(table, table.questionId, questions).onDelete('cascade'),
    index('help_requests_by_question').on(table.schoolId, table.questionId),
    index('help_requests_by_reply').on(table.schoolId, table.repliedAt),
  ],
);
export type StoredRequest = typeof helpRequests.$inferSelect;
