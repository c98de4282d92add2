import { sql } from 'drizzle-orm';
import {
  boolean,
  check,
  index,
  integer,
  pgTable,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import type { PayoutWay, WithdrawalState } from '@contract/withdrawals';
import { accounts } from '@server/modules/accounts';
import {
  instant,
  recordColumns,
  recordKey,
  reference,
  referenceIndex,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';
import { versionColumn } from '@server/runtime/database/versions';

/** One row for each school. */
export const withdrawalRules = pgTable(
  'withdrawal_rules',
  {
    schoolId: schoolId(),
    isEnabled: boolean().notNull().default(true),
    minFen: integer().notNull().default(1000),
    maxFen: integer().notNull().default(500_000),
    dailyCount: integer().notNull().default(3),
    feeBasisPoints: integer().notNull().default(0),
    version: versionColumn(),
  },
  (table) => [schoolKey(table)],
);

export const payoutAccounts = pgTable(
  'payout_accounts',
  {
    schoolId: schoolId(),
    userId: uuid().notNull(),
    payeeAccount: text().notNull(),
    payeeName: text().notNull(),
  },
  (table) => [schoolKey(table, table.userId), reference(table, table.userId, accounts)],
);

export const withdrawals = pgTable(
  'withdrawals',
  {
    ...recordColumns(),
    /** The payout's number at Alipay too, so that no retry can pay twice. */
    number: text().notNull(),
    userId: uuid().notNull(),
    /** The app's key for the request. */
    key: text().notNull(),
    amountFen: integer().notNull(),
    feeFen: integer().notNull(),
    /** As they stood at the request: what staff approve is what is paid. */
    payeeAccount: text().notNull(),
    payeeName: text().notNull(),
    state: text().$type<WithdrawalState>().notNull().default('reviewing'),
    way: text().$type<PayoutWay>(),
    reviewerId: uuid(),
    reviewedAt: instant(),
    /** When Alipay is next asked. */
    dueAt: instant(),
    checkCount: integer().notNull().default(0),
    problem: text().notNull().default(''),
    channelNumber: text(),
    reason: text().notNull().default(''),
    settledAt: instant(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.userId, accounts),
    reference(table, table.reviewerId, accounts),
    referenceIndex(table, table.reviewerId),
    uniqueIndex('withdrawals_by_number').on(table.schoolId, table.number),
    index('withdrawals_by_user').on(table.schoolId, table.userId, table.createdAt),
    index('withdrawals_by_due_time')
      .on(table.schoolId, table.dueAt)
      .where(sql`${table.dueAt} is not null`),
    check('withdrawals_fee', sql`${table.feeFen} >= 0 and ${table.feeFen} < ${table.amountFen}`),
  ],
);
export type Withdrawal = typeof withdrawals.$inferSelect;
