import { boolean, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@server/modules/accounts';
import { scheduledColumns } from '@server/modules/campaigns';
import { files } from '@server/modules/files';
import { liveRooms } from '@server/modules/live-rooms';
import { lotteries } from '@server/modules/lotteries';
import {
  recordKey,
  reference,
  referenceIndex,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';

/** A marketing live. It is called a show here, to tell it from a live lesson. */
export const shows = pgTable(
  'marketing_lives',
  {
    ...scheduledColumns(),
    coverId: uuid(),
    intro: text().notNull(),
    streamUrl: text().notNull(),
    replayId: uuid(),
    productIds: uuid().array().notNull(),
    couponIds: uuid().array().notNull(),
    lotteryId: uuid(),
    pushedId: uuid(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.id, liveRooms),
    reference(table, table.coverId, files),
    reference(table, table.replayId, files),
    reference(table, table.lotteryId, lotteries),
  ],
);
export type StoredShow = typeof shows.$inferSelect;

export const fans = pgTable(
  'marketing_live_fans',
  {
    schoolId: schoolId(),
    showId: uuid().notNull(),
    userId: uuid().notNull(),
    isReserved: boolean().notNull().default(false),
    likeCount: integer().notNull().default(0),
  },
  (table) => [
    schoolKey(table, table.showId, table.userId),
    reference(table, table.showId, shows),
    reference(table, table.userId, accounts),
    referenceIndex(table, table.userId),
  ],
);

export const showVisitors = pgTable(
  'marketing_live_visitors',
  {
    schoolId: schoolId(),
    showId: uuid().notNull(),
    /** An account's id, or a guest's temporary one. */
    visitorId: uuid().notNull(),
  },
  (table) => [
    schoolKey(table, table.showId, table.visitorId),
    reference(table, table.showId, shows),
  ],
);
