import { index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { ReportedKind, ReportReason, ReportState } from '@contract/reports';
import { accounts } from '@server/modules/accounts';
import {
  recordColumns,
  recordKey,
  reference,
  referenceIndex,
} from '@server/runtime/database/columns';

export const reports = pgTable(
  'reports',
  {
    ...recordColumns(),
    userId: uuid().notNull(),
    kind: text().$type<ReportedKind>().notNull(),
    /** No foreign key: each kind has its own table, and a report outlives what it is about. */
    subjectId: uuid().notNull(),
    accusedId: uuid().notNull(),
    quotedText: text().notNull(),
    quotedImageIds: uuid().array().notNull(),
    reason: text().$type<ReportReason>().notNull(),
    details: text().notNull(),
    photoIds: uuid().array().notNull(),
    state: text().$type<ReportState>().notNull().default('waiting'),
  },
  (table) => [
    recordKey(table),
    reference(table, table.userId, accounts),
    referenceIndex(table, table.userId),
    reference(table, table.accusedId, accounts),
    referenceIndex(table, table.accusedId),
    index('reports_by_state').on(table.schoolId, table.state, table.createdAt),
    index('reports_by_subject').on(table.schoolId, table.subjectId),
  ],
);
export type StoredReport = typeof reports.$inferSelect;
