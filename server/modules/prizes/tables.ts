import { index, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { Reward } from '@contract/prizes';
import { accounts } from '@server/modules/accounts';
import { parcels } from '@server/modules/parcels';
import { instant, recordColumns, recordKey, reference } from '@server/runtime/database/columns';

export const prizes = pgTable(
  'prizes',
  {
    ...recordColumns(),
    userId: uuid().notNull(),
    /** As it was when won, whatever has become of its campaign. */
    reward: jsonb().$type<Reward>().notNull(),
    sourceId: uuid().notNull(),
    sourceTitle: text().notNull(),
    claimedAt: instant(),
    parcelId: uuid(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.userId, accounts),
    reference(table, table.parcelId, parcels),
    index('prizes_by_user').on(table.schoolId, table.userId),
    index('prizes_by_source').on(table.schoolId, table.sourceId),
  ],
);
export type StoredPrize = typeof prizes.$inferSelect;
