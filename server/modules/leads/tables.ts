import { index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { LeadState } from '@contract/leads';
import { accounts } from '@server/modules/accounts';
import {
  recordColumns,
  recordKey,
  reference,
  referenceIndex,
} from '@server/runtime/database/columns';
import { versionColumn } from '@server/runtime/database/versions';

/** One for each phone number and campaign. */
export const leads = pgTable(
  'leads',
  {
    ...recordColumns(),
    userId: uuid(),
    name: text().notNull(),
    phone: text().notNull(),
    sourceId: uuid().notNull(),
    sourceTitle: text().notNull(),
    sharerId: uuid(),
    salespersonId: uuid(),
    state: text().$type<LeadState>().notNull().default('new'),
    note: text().notNull().default(''),
    version: versionColumn(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.userId, accounts),
    referenceIndex(table, table.userId),
    reference(table, table.sharerId, accounts),
    referenceIndex(table, table.sharerId),
    reference(table, table.salespersonId, accounts),
    index('leads_by_source').on(table.schoolId, table.sourceId),
    index('leads_by_salesperson').on(table.schoolId, table.salespersonId),
  ],
);
