import { pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@server/modules/accounts';
import { files } from '@server/modules/files';
import { recordColumns, recordKey, reference } from '@server/runtime/database/columns';
import { vettingColumns } from './vetting';

export const companies = pgTable(
  'companies',
  {
    ...recordColumns(),
    /** Its one recruiter. */
    userId: uuid().notNull(),
    name: text().notNull(),
    logoId: uuid(),
    industry: text().notNull(),
    size: text().notNull(),
    city: text().notNull(),
    address: text().notNull(),
    intro: text().notNull(),
    tags: text().array().notNull(),
    creditCode: text().notNull(),
    licenceId: uuid().notNull(),
    contactName: text().notNull(),
    contactPhone: text().notNull(),
    ...vettingColumns(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.userId, accounts),
    reference(table, table.logoId, files),
    reference(table, table.licenceId, files),
    uniqueIndex('companies_by_owner').on(table.schoolId, table.userId),
  ],
);
export type StoredCompany = typeof companies.$inferSelect;
