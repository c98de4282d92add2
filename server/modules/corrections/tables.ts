import { index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { MistakeKind, ReportState } from '@contract/corrections';
import { accounts } from '@server/modules/accounts';
import { questions } from '@server/modules/questions';
import {
  recordColumns,
  recordKey,
  reference,
  referenceIndex,
} from '@server/runtime/database/columns';

/** A learner's word that a question has a mistake in it. */
export const errorReports = pgTable(
  'error_reports',
  {
    ...recordColumns(),
    userId: uuid().notNull(),
    questionId: uuid().notNull(),
    kind: text().$type<MistakeKind>().notNull(),
    description: text().notNull(),
    /** The question's own letters in the order that the learner saw, if shuffled. */
    shownOrder: text(),
    state: text().$type<ReportState>().notNull().default('open'),
    reply: text().notNull().default(''),
  },
  (table) => [
    recordKey(table),
    reference(table, table.userId, accounts),
    referenceIndex(table, table.userId),
    reference(table, table.questionId, questions).onDelete('cascade'),
    index('error_reports_by_question').on(table.schoolId, table.questionId),
    index('error_reports_by_state').on(table.schoolId, table.state),
  ],
);
export type ErrorReport = typeof errorReports.$inferSelect;
