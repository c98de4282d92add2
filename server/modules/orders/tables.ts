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
import type { OfferKind, OrderState } from '@contract/order-terms';
import type { ProductType } from '@contract/products';
import type { Platform } from '@contract/switches';
import { accounts } from '@server/modules/accounts';
import { products } from '@server/modules/products';
import {
  instant,
  recordColumns,
  recordKey,
  reference,
  referenceIndex,
} from '@server/runtime/database/columns';

export const orders = pgTable(
  'orders',
  {
    ...recordColumns(),
    /** What people read out and search for. Each payment has a number of its own. */
    number: text().notNull(),
    userId: uuid().notNull(),
    salespersonId: uuid(),
    /** Raised for a buyer who has yet to accept it. Until they do, it cannot be paid. */
    awaitsBuyer: boolean().notNull().default(false),
    platform: text().$type<Platform>().notNull(),
    state: text().$type<OrderState>().notNull().default('unpaid'),
    offerKind: text().$type<OfferKind>(),
    offerId: uuid(),
    offerTargetId: uuid(),
    /** The sums of its items' columns of the same names. */
    listFen: integer().notNull(),
    totalFen: integer().notNull(),
    refundedFen: integer().notNull().default(0),
    remark: text().notNull().default(''),
    expiresAt: instant().notNull(),
    paidAt: instant(),
    closedAt: instant(),
    closedBy: text().$type<'buyer' | 'staff' | 'expiry'>(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.userId, accounts),
    reference(table, table.salespersonId, accounts),
    referenceIndex(table, table.salespersonId),
    uniqueIndex('orders_by_number').on(table.schoolId, table.number),
    index('orders_by_user').on(table.schoolId, table.userId, table.state),
    index('orders_by_offer').on(table.schoolId, table.offerId),
    index('orders_by_payment_time').on(table.schoolId, table.paidAt),
    index('orders_by_expiry')
      .on(table.schoolId, table.expiresAt)
      .where(sql`${table.state} = 'unpaid'`),
    check('orders_refunded', sql`${table.refundedFen} between 0 and ${table.totalFen}`),
  ],
);
export type Order = typeof orders.$inferSelect;

/** A product as it was sold. Its id is the `sourceId` of whatever it delivers. */
export const orderItems = pgTable(
  'order_items',
  {
    ...recordColumns(),
    orderId: uuid().notNull(),
    productId: uuid().notNull(),
    productType: text().$type<ProductType>().notNull(),
    title: text().notNull(),
    quantity: integer().notNull(),
    /** The product's price times the quantity. */
    listFen: integer().notNull(),
    /** Taken off by an activity or a salesperson. */
    offerDiscountFen: integer().notNull().default(0),
    couponDiscountFen: integer().notNull().default(0),
    totalFen: integer().notNull(),
    refundedFen: integer().notNull().default(0),
    /** What it delivered was taken back. A partial refund may leave it in place. */
    isRevoked: boolean().notNull().default(false),
  },
  (table) => [
    recordKey(table),
    reference(table, table.orderId, orders),
    reference(table, table.productId, products),
    index('order_items_by_order').on(table.schoolId, table.orderId),
    index('order_items_by_product').on(table.schoolId, table.productId),
    check(
      'order_items_total',
      sql`${table.totalFen} = ${table.listFen} - ${table.offerDiscountFen} - ${table.couponDiscountFen}`,
    ),
    check('order_items_refunded', sql`${table.refundedFen} between 0 and ${table.totalFen}`),
  ],
);
export type OrderItem = typeof orderItems.$inferSelect;

/** What one refund took off an item, and when. An item's `refundedFen` is the sum of these. */
export const itemRefunds = pgTable(
  'order_item_refunds',
  { ...recordColumns(), itemId: uuid().notNull(), amountFen: integer().notNull() },
  (table) => [
    recordKey(table),
    reference(table, table.itemId, orderItems),
    index('order_item_refunds_by_time').on(table.schoolId, table.createdAt),
  ],
);
