import { index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@server/modules/accounts';
import { campaignColumns } from '@server/modules/campaigns';
import { recordKey, reference, schoolId, schoolKey } from '@server/runtime/database/columns';
import { pointColumns } from '@server/runtime/geography';

export const sites = pgTable(
  'exam_sites',
  {
    ...campaignColumns(),
    ...pointColumns(),
    city: text().notNull(),
    address: text().notNull(),
    phone: text().notNull(),
    transport: text().notNull(),
    rooms: text().notNull(),
    photoIds: uuid().array().notNull(),
    examIds: uuid().array().notNull(),
  },
  (table) => [recordKey(table), index('exam_sites_by_city').on(table.schoolId, table.city)],
);
export type StoredSite = typeof sites.$inferSelect;

export const collectedSites = pgTable(
  'collected_sites',
  { schoolId: schoolId(), userId: uuid().notNull(), siteId: uuid().notNull() },
  (table) => [
    schoolKey(table, table.userId, table.siteId),
    reference(table, table.userId, accounts),
    reference(table, table.siteId, sites),
  ],
);
