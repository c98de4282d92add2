import { index, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { Jump } from '@contract/links';
import type { FormBlock, QuestionKind } from '@contract/micro-forms';
import { accounts } from '@server/modules/accounts';
import { campaignColumns } from '@server/modules/campaigns';
import { files } from '@server/modules/files';
import {
  recordColumns,
  recordKey,
  reference,
  referenceIndex,
} from '@server/runtime/database/columns';

export const forms = pgTable(
  'micro_forms',
  {
    ...campaignColumns(),
    blocks: jsonb().$type<FormBlock[]>().notNull(),
    thanks: text().notNull(),
    contactImageId: uuid(),
    followUp: jsonb().$type<Jump>(),
  },
  (table) => [recordKey(table), reference(table, table.contactImageId, files)],
);
export type StoredForm = typeof forms.$inferSelect;

/** With its question as it was worded then, so that editing the form loses nothing. */
export interface Answer {
  key: string;
  kind: QuestionKind;
  label: string;
  value: string;
}

export const submissions = pgTable(
  'micro_form_submissions',
  {
    ...recordColumns(),
    formId: uuid().notNull(),
    userId: uuid(),
    answers: jsonb().$type<Answer[]>().notNull(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.formId, forms),
    reference(table, table.userId, accounts),
    referenceIndex(table, table.userId),
    index('micro_form_submissions_by_form').on(table.schoolId, table.formId),
  ],
);
