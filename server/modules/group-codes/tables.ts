import { jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { GroupCode } from '@contract/group-codes';
import { campaignColumns } from '@server/modules/campaigns';
import { recordKey, reference, schoolId, schoolKey } from '@server/runtime/database/columns';

export const codeSets = pgTable(
  'group_code_sets',
  { ...campaignColumns(), hint: text().notNull(), codes: jsonb().$type<GroupCode[]>().notNull() },
  (table) => [recordKey(table)],
);
export type StoredCodeSet = typeof codeSets.$inferSelect;

export const showings = pgTable(
  'group_code_showings',
  {
    schoolId: schoolId(),
    setId: uuid().notNull(),
    /** An account's id, or a guest's temporary one. */
    visitorId: uuid().notNull(),
    imageId: uuid().notNull(),
  },
  (table) => [
    schoolKey(table, table.setId, table.visitorId),
    reference(table, table.setId, codeSets),
  ],
);
