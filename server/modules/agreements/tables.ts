import { integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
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
  },
  (table) => [
    recordKey(table),
    uniqueIndex('agreements_by_version').on(table.schoolId, table.type, table.version),
  ],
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
  ],
);
