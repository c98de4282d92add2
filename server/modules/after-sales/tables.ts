import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { AfterSaleOrigin, AfterSaleState } from '@contract/after-sales';
import { accounts } from '@server/modules/accounts';
import { files } from '@server/modules/files';
import { orderItems, orders } from '@server/modules/orders';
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
export const afterSaleSettings = pgTable(
  'after_sale_settings',
  { schoolId: schoolId(), windowDays: integer().notNull(), version: versionColumn() },
  (table) => [schoolKey(table)],
);

/** No foreign keys: a role or a colleague may go, and the step then falls to the owners. */
const stepColumns = () => ({
  schoolId: schoolId(),
  position: integer().notNull(),
  name: text().notNull(),
  /** With neither a role nor people, anybody who reviews refunds may decide. */
  roleId: uuid(),
  staffIds: uuid().array().notNull(),
});

export const stepRules = pgTable(
  'after_sale_step_rules',
  { ...stepColumns(), aboveFen: integer() },
  (table) => [schoolKey(table, table.position)],
);

/** The order's row lock guards a request, its items and its steps. */
export const afterSales = pgTable(
  'after_sales',
  {
    ...recordColumns(),
    userId: uuid().notNull(),
    orderId: uuid().notNull(),
    origin: text().$type<AfterSaleOrigin>().notNull(),
    raisedById: uuid(),
    /** The number of the refund that a channel will make. */
    refundNumber: text(),
    /** Whether a refund has failed is the refund's to say. */
    state: text().$type<Exclude<AfterSaleState, 'failed'>>().notNull().default('reviewing'),
    reason: text().notNull(),
    description: text().notNull().default(''),
    askedFen: integer().notNull(),
    approvedFen: integer(),
    endNote: text().notNull().default(''),
    endedAt: instant(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.userId, accounts),
    reference(table, table.raisedById, accounts),
    referenceIndex(table, table.raisedById),
    reference(table, table.orderId, orders),
    index('after_sales_by_user').on(table.schoolId, table.userId),
    index('after_sales_by_order').on(table.schoolId, table.orderId),
    index('after_sales_by_state').on(table.schoolId, table.state),
    uniqueIndex('after_sales_by_refund_number').on(table.schoolId, table.refundNumber),
    // A channel's request cannot be turned away, so it may come beside a refund under way.
    uniqueIndex('after_sales_one_open')
      .on(table.schoolId, table.orderId)
      .where(sql`${table.endedAt} is null and ${table.origin} <> 'channel'`),
  ],
);
export type StoredRequest = typeof afterSales.$inferSelect;

export const afterSaleItems = pgTable(
  'after_sale_items',
  {
    schoolId: schoolId(),
    requestId: uuid().notNull(),
    itemId: uuid().notNull(),
    askedFen: integer().notNull(),
    amountFen: integer().notNull(),
    revokes: boolean().notNull(),
  },
  (table) => [
    schoolKey(table, table.requestId, table.itemId),
    reference(table, table.requestId, afterSales),
    reference(table, table.itemId, orderItems),
  ],
);

export const afterSalePhotos = pgTable(
  'after_sale_photos',
  { schoolId: schoolId(), requestId: uuid().notNull(), fileId: uuid().notNull() },
  (table) => [
    schoolKey(table, table.requestId, table.fileId),
    reference(table, table.requestId, afterSales),
    reference(table, table.fileId, files),
  ],
);

/** The school's steps as they stood when the request was made. */
export const afterSaleSteps = pgTable(
  'after_sale_steps',
  {
    ...stepColumns(),
    requestId: uuid().notNull(),
    decision: text().$type<'approved' | 'rejected'>(),
    deciderId: uuid(),
    note: text().notNull().default(''),
    decidedAt: instant(),
  },
  (table) => [
    schoolKey(table, table.requestId, table.position),
    reference(table, table.requestId, afterSales),
    reference(table, table.deciderId, accounts),
    referenceIndex(table, table.deciderId),
  ],
);
export type StoredStep = typeof afterSaleSteps.$inferSelect;
