import { boolean, index, pgTable, smallint, text, uuid } from 'drizzle-orm/pg-core';
import type { WorkOrderState } from '@contract/work-orders';
import { accounts } from '@server/modules/accounts';
import { now } from '@server/runtime/context';
import {
  instant,
  recordColumns,
  recordKey,
  reference,
  referenceIndex,
} from '@server/runtime/database/columns';

export const workOrders = pgTable(
  'work_orders',
  {
    ...recordColumns(),
    userId: uuid().notNull(),
    /** As the dictionary worded it at the time. */
    categoryName: text().notNull(),
    text: text().notNull(),
    contact: text().notNull(),
    state: text().$type<WorkOrderState>().notNull().default('waiting'),
    isUnread: boolean().notNull().default(false),
    rating: smallint(),
    updatedAt: instant().notNull().$defaultFn(now),
  },
  (table) => [
    recordKey(table),
    reference(table, table.userId, accounts),
    index('work_orders_by_user').on(table.schoolId, table.userId),
    index('work_orders_by_state').on(table.schoolId, table.state, table.updatedAt),
  ],
);
export type StoredWorkOrder = typeof workOrders.$inferSelect;

export const workOrderMessages = pgTable(
  'work_order_messages',
  {
    ...recordColumns(),
    workOrderId: uuid().notNull(),
    /** Null for the learner's own. */
    staffId: uuid(),
    text: text().notNull(),
    photoIds: uuid().array().notNull(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.workOrderId, workOrders).onDelete('cascade'),
    reference(table, table.staffId, accounts),
    referenceIndex(table, table.staffId),
    index('work_order_messages_by_order').on(table.schoolId, table.workOrderId),
  ],
);
