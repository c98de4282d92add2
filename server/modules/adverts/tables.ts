import { date, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { AdvertForm, Audience, PageCode } from '@contract/adverts';
import type { Jump } from '@contract/links';
import type { Reward } from '@contract/prizes';
import { scheduledColumns } from '@server/modules/campaigns';
import { files } from '@server/modules/files';
import { recordKey, reference, schoolId, schoolKey } from '@server/runtime/database/columns';

export const adverts = pgTable(
  'adverts',
  {
    ...scheduledColumns(),
    pageCode: text().$type<PageCode>().notNull(),
    form: text().$type<AdvertForm>().notNull(),
    imageId: uuid().notNull(),
    jump: jsonb().$type<Jump>(),
    audience: text().$type<Audience>().notNull(),
    dailyCap: integer().notNull(),
  },
  (table) => [recordKey(table), reference(table, table.imageId, files)],
);

export const advertViews = pgTable(
  'advert_views',
  {
    schoolId: schoolId(),
    advertId: uuid().notNull(),
    /** An account's id, or a guest's temporary one. */
    visitorId: uuid().notNull(),
    day: date().notNull(),
    views: integer().notNull().default(0),
    clicks: integer().notNull().default(0),
  },
  (table) => [
    schoolKey(table, table.advertId, table.visitorId, table.day),
    reference(table, table.advertId, adverts),
  ],
);

export const gifts = pgTable(
  'newcomer_gifts',
  { ...scheduledColumns(), reward: jsonb().$type<Reward>().notNull() },
  (table) => [recordKey(table)],
);
