import { boolean, index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { Slot, Task, TaskKind } from '@contract/lotteries';
import { accounts } from '@server/modules/accounts';
import { scheduledColumns } from '@server/modules/campaigns';
import {
  recordColumns,
  recordKey,
  reference,
  referenceIndex,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';

export const lotteries = pgTable(
  'lotteries',
  {
    ...scheduledColumns(),
    rules: text().notNull(),
    freeChances: integer().notNull(),
    slots: jsonb().$type<Slot[]>().notNull(),
    tasks: jsonb().$type<Task[]>().notNull(),
    allowsSharingInWechat: boolean().notNull(),
  },
  (table) => [recordKey(table)],
);
export type StoredLottery = typeof lotteries.$inferSelect;

/** A draw that won shares its id with its prize. */
export const draws = pgTable(
  'lottery_draws',
  { ...recordColumns(), lotteryId: uuid().notNull(), userId: uuid().notNull(), slotId: text() },
  (table) => [
    recordKey(table),
    reference(table, table.lotteryId, lotteries),
    reference(table, table.userId, accounts),
    referenceIndex(table, table.userId),
    index('lottery_draws_by_user').on(table.schoolId, table.lotteryId, table.userId),
    index('lottery_draws_by_slot').on(table.schoolId, table.lotteryId, table.slotId),
  ],
);

export const takenTasks = pgTable(
  'lottery_tasks',
  {
    schoolId: schoolId(),
    lotteryId: uuid().notNull(),
    userId: uuid().notNull(),
    kind: text().$type<TaskKind>().notNull(),
    /** What the person had already done on taking it up. */
    baseline: integer().notNull(),
    earnedChances: integer().notNull().default(0),
  },
  (table) => [
    schoolKey(table, table.lotteryId, table.userId, table.kind),
    reference(table, table.lotteryId, lotteries),
    reference(table, table.userId, accounts),
    referenceIndex(table, table.userId),
  ],
);
