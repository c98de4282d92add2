import { sql } from 'drizzle-orm';
import {
  boolean,
  check,
  date,
  index,
  integer,
  pgTable,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import type {
  ChannelName,
  DifferenceKind,
  PayerSetting,
  PaymentMethod,
  PaymentState,
  RefundOrigin,
  RefundPartState,
} from '@contract/payment-terms';
import { accounts } from '@server/modules/accounts';
import { orders } from '@server/modules/orders';
import {
  instant,
  recordColumns,
  recordKey,
  reference,
  referenceIndex,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';

/** What payments and refunds share: money that moves at a channel, under a number of ours. */
const transferColumns = () => ({
  channel: text().$type<ChannelName>().notNull(),
  number: text().notNull(),
  amountFen: integer().notNull(),
  /** When to ask the channel next. Empty once there is nothing left to ask. */
  dueAt: instant(),
  checkCount: integer().notNull().default(0),
  /** It has appeared in one of the channel's bills. */
  isBilled: boolean().notNull().default(false),
});

/** One try at paying an order. */
export const payments = pgTable(
  'payments',
  {
    ...recordColumns(),
    ...transferColumns(),
    orderId: uuid().notNull(),
    key: text().notNull(),
    method: text().$type<PaymentMethod>().notNull(),
    system: text().$type<PayerSetting['system']>().notNull(),
    state: text().$type<PaymentState>().notNull().default('open'),
    /** The buyer was given the means to pay it. */
    isLaunched: boolean().notNull().default(false),
    /** Its money came when the order no longer needed it. */
    isSurplus: boolean().notNull().default(false),
    payerRef: text(),
    channelNumber: text(),
    expiresAt: instant().notNull(),
    paidAt: instant(),
    /** When its money entered our books, which is later than `paidAt` if the news came late. */
    bookedAt: instant(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.orderId, orders),
    uniqueIndex('payments_by_number').on(table.schoolId, table.number),
    uniqueIndex('payments_by_order').on(table.schoolId, table.orderId, table.key),
    uniqueIndex('payments_by_channel_number').on(
      table.schoolId,
      table.channel,
      table.channelNumber,
    ),
    index('payments_by_expiry').on(table.schoolId, table.channel, table.expiresAt),
    index('payments_by_payment_time').on(table.schoolId, table.channel, table.paidAt),
    index('payments_by_booking').on(table.schoolId, table.bookedAt),
    index('payments_due')
      .on(table.schoolId, table.dueAt)
      .where(sql`${table.dueAt} is not null`),
    check('payments_amount', sql`${table.amountFen} > 0`),
  ],
);
export type Payment = typeof payments.$inferSelect;

/** A decision to give money back. Its parts carry it out. */
export const refunds = pgTable(
  'refunds',
  {
    ...recordColumns(),
    orderId: uuid().notNull(),
    origin: text().$type<RefundOrigin>().notNull(),
    key: text().notNull(),
    amountFen: integer().notNull(),
    reason: text().notNull(),
    settledAt: instant(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.orderId, orders),
    uniqueIndex('refunds_by_order').on(table.schoolId, table.orderId, table.origin, table.key),
    check('refunds_amount', sql`${table.amountFen} >= 0`),
  ],
);
export type Refund = typeof refunds.$inferSelect;

/** The share of a refund that goes back along one payment, under one number. */
export const refundParts = pgTable(
  'refund_parts',
  {
    ...recordColumns(),
    ...transferColumns(),
    refundId: uuid().notNull(),
    paymentId: uuid().notNull(),
    state: text().$type<RefundPartState>().notNull().default('pending'),
    settledAt: instant(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.refundId, refunds),
    reference(table, table.paymentId, payments),
    uniqueIndex('refund_parts_by_number').on(table.schoolId, table.channel, table.number),
    index('refund_parts_by_refund').on(table.schoolId, table.refundId),
    index('refund_parts_by_payment').on(table.schoolId, table.paymentId),
    index('refund_parts_by_settling').on(table.schoolId, table.channel, table.settledAt),
    index('refund_parts_due')
      .on(table.schoolId, table.dueAt)
      .where(sql`${table.dueAt} is not null`),
    check('refund_parts_amount', sql`${table.amountFen} > 0`),
  ],
);
export type RefundPart = typeof refundParts.$inferSelect;

/** What finance has to look at, because the server cannot put it right alone. */
export const differences = pgTable(
  'payment_differences',
  {
    ...recordColumns(),
    kind: text().$type<DifferenceKind>().notNull(),
    channel: text().$type<ChannelName>().notNull(),
    /** Of the payment or the refund. */
    number: text().notNull(),
    ourFen: integer(),
    channelFen: integer(),
    detail: text().notNull().default(''),
    resolvedAt: instant(),
    /** Empty when it cleared up by itself. */
    resolvedById: uuid(),
    note: text().notNull().default(''),
  },
  (table) => [
    recordKey(table),
    reference(table, table.resolvedById, accounts),
    referenceIndex(table, table.resolvedById),
    uniqueIndex('payment_differences_by_number').on(
      table.schoolId,
      table.channel,
      table.number,
      table.kind,
    ),
  ],
);
export type Difference = typeof differences.$inferSelect;

export const comparedDays = pgTable(
  'payment_compared_days',
  { schoolId: schoolId(), channel: text().$type<ChannelName>().notNull(), day: date().notNull() },
  (table) => [schoolKey(table, table.channel, table.day)],
);
