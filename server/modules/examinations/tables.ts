import { date, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@server/modules/accounts';
import { campaignColumns } from '@server/modules/campaigns';
import { subjects } from '@server/modules/subjects';
import {
  recordKey,
  reference,
  referenceIndex,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';

/** An exam that some authority holds, as opposed to the school's own papers. */
export const examinations = pgTable(
  'examinations',
  {
    ...campaignColumns(),
    subjectId: uuid().notNull(),
    city: text().notNull(),
    registerFrom: date(),
    registerTo: date(),
    ticketOn: date(),
    examOn: date().notNull(),
    resultOn: date(),
    registerUrl: text().notNull(),
    notes: text().notNull(),
    articleIds: uuid().array().notNull(),
  },
  (table) => [recordKey(table), reference(table, table.subjectId, subjects)],
);
export type StoredExam = typeof examinations.$inferSelect;

export const subscribers = pgTable(
  'examination_subscribers',
  { schoolId: schoolId(), examId: uuid().notNull(), userId: uuid().notNull() },
  (table) => [
    schoolKey(table, table.examId, table.userId),
    reference(table, table.examId, examinations),
    reference(table, table.userId, accounts),
    referenceIndex(table, table.userId),
  ],
);
