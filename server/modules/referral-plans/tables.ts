import { jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { Jump } from '@contract/links';
import { campaignColumns } from '@server/modules/campaigns';
import { recordKey } from '@server/runtime/database/columns';

export const plans = pgTable(
  'referral_plans',
  {
    ...campaignColumns(),
    target: jsonb().$type<Jump>().notNull(),
    tweet: text().notNull(),
    staffIds: uuid().array().notNull(),
  },
  (table) => [recordKey(table)],
);
