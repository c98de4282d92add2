import { boolean, index, integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { AgreementType } from '@contract/agreements';
import { accounts } from '@server/modules/accounts';
import {
  instant,
  recordColumns,
  recordKey,
  reference,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';
import { versionColumn } from '@server/runtime/database/versions';

/** A row is one published version. It never changes, since it is what people agreed to. */
export const agreements = pgTable(
  'agreements',
  {
    ...recordColumns(),
    type: text().$type<AgreementType>().notNull(),
    version: integer().notNull(),
    title: text().notNull(),
    content: text().notNull(),
    changeNote: text().notNull().default(''),
    /** Our general text, in force so that learners can log in before staff have reviewed it. */
    isTemplate: boolean().notNull().default(false),
  },
  (table) => [
    recordKey(table),
    uniqueIndex('agreements_by_version').on(table.schoolId, table.type, table.version),
  ],
);

/** One row per type. It outlives each draft, so that its version also guards the next one. */
export const agreementDrafts = pgTable(
  'agreement_drafts',
  {
    schoolId: schoolId(),
    type: text().$type<AgreementType>().notNull(),
    /** Both null while there is no draft. */
    title: text(),
    content: text(),
    version: versionColumn(),
  },
  (table) => [schoolKey(table, table.type)],
);

export const agreementAcceptances = pgTable(
  'agreement_acceptances',
  {
    schoolId: schoolId(),
    userId: uuid().notNull(),
    agreementId: uuid().notNull(),
    acceptedAt: instant().notNull(),
  },
  (table) => [
    schoolKey(table, table.userId, table.agreementId),
    reference(table, table.userId, accounts).onDelete('cascade'),
    reference(table, table.agreementId, agreements),
    index('agreement_acceptances_by_version').on(table.schoolId, table.agreementId),
  ],
);
