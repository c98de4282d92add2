import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type {
  CommissionKind,
  Programme,
  PromoterCondition,
  PromoterState,
} from '@contract/promoters';
import { accounts } from '@server/modules/accounts';
import { orderItems } from '@server/modules/orders';
import { now } from '@server/runtime/context';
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

/** A school has a row once staff have changed its settings. */
export const programmes = pgTable(
  'promoter_programmes',
  {
    schoolId: schoolId(),
    isOn: boolean().notNull(),
    needsReview: boolean().notNull(),
    condition: text().$type<PromoterCondition>().notNull(),
    spentFen: integer().notNull(),
    productIds: uuid().array().notNull(),
    bindDays: integer().notNull(),
    percent: integer().notNull(),
    invitationPercent: integer().notNull(),
    rates: jsonb().$type<Programme['rates']>().notNull(),
    terms: text().notNull(),
    version: versionColumn(),
  },
  (table) => [schoolKey(table)],
);

export const promoters = pgTable(
  'promoters',
  {
    schoolId: schoolId(),
    userId: uuid().notNull(),
    state: text().$type<PromoterState>().notNull(),
    realName: text().notNull().default(''),
    intro: text().notNull().default(''),
    reason: text().notNull().default(''),
    /** Set only on joining, to someone who was accepted earlier. So there is never a cycle. */
    inviterId: uuid(),
    hasSeenSuccess: boolean().notNull().default(false),
    createdAt: instant().notNull().$defaultFn(now),
  },
  (table) => [
    schoolKey(table, table.userId),
    reference(table, table.userId, accounts),
    reference(table, table.inviterId, accounts),
    referenceIndex(table, table.inviterId),
  ],
);
export type Promoter = typeof promoters.$inferSelect;

export const customers = pgTable(
  'promoter_customers',
  {
    schoolId: schoolId(),
    userId: uuid().notNull(),
    promoterId: uuid().notNull(),
    boundAt: instant().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [
    schoolKey(table, table.userId),
    reference(table, table.userId, accounts),
    reference(table, table.promoterId, accounts),
    index('promoter_customers_by_promoter').on(table.schoolId, table.promoterId),
  ],
);

export const commissions = pgTable(
  'commissions',
  {
    ...recordColumns(),
    userId: uuid().notNull(),
    kind: text().$type<CommissionKind>().notNull(),
    /** Whom it is owed to: the customer, or the invited promoter who made the sale. */
    contactId: uuid().notNull(),
    itemId: uuid().notNull(),
    percent: integer().notNull(),
    earnedFen: integer().notNull(),
    /** What refunds have left of that. */
    amountFen: integer().notNull(),
    /** What has gone to the wallet, less what has been taken back. */
    paidFen: integer().notNull().default(0),
    moveCount: integer().notNull().default(0),
    dueAt: instant().notNull(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.userId, accounts),
    reference(table, table.contactId, accounts),
    referenceIndex(table, table.contactId),
    reference(table, table.itemId, orderItems),
    index('commissions_by_user').on(table.schoolId, table.userId),
    index('commissions_by_item').on(table.schoolId, table.itemId),
    index('commissions_unsettled')
      .on(table.schoolId, table.dueAt)
      .where(sql`${table.amountFen} <> ${table.paidFen}`),
  ],
);
