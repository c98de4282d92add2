import { jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { Hotline, Tool } from '@contract/candidate-services';
import { accounts } from '@server/modules/accounts';
import { campaignColumns } from '@server/modules/campaigns';
import { files } from '@server/modules/files';
import { subjects } from '@server/modules/subjects';
import {
  recordKey,
  reference,
  referenceIndex,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';

export const candidateServices = pgTable(
  'candidate_services',
  {
    ...campaignColumns(),
    subjectId: uuid(),
    city: text().notNull(),
    coverId: uuid(),
    intro: text().notNull(),
    collectionIds: uuid().array().notNull(),
    productIds: uuid().array().notNull(),
    materialIds: uuid().array().notNull(),
    tools: jsonb().$type<Tool[]>().notNull(),
    hotlines: jsonb().$type<Hotline[]>().notNull(),
    tweets: text().array().notNull(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.subjectId, subjects),
    reference(table, table.coverId, files),
  ],
);
export type StoredService = typeof candidateServices.$inferSelect;

export const claims = pgTable(
  'candidate_service_claims',
  {
    schoolId: schoolId(),
    serviceId: uuid().notNull(),
    userId: uuid().notNull(),
    referrerId: uuid(),
  },
  (table) => [
    schoolKey(table, table.serviceId, table.userId),
    reference(table, table.serviceId, candidateServices),
    reference(table, table.userId, accounts),
    referenceIndex(table, table.userId),
    reference(table, table.referrerId, accounts),
    referenceIndex(table, table.referrerId),
  ],
);
