import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { ClaimState } from '@contract/transfers';
import { accounts } from '@server/modules/accounts';
import { files } from '@server/modules/files';
import { orders } from '@server/modules/orders';
import {
  recordColumns,
  recordKey,
  reference,
  referenceIndex,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';
import { versionColumn } from '@server/runtime/database/versions';

export const transferSettings = pgTable(
  'transfer_settings',
  {
    schoolId: schoolId(),
    isOffered: boolean().notNull().default(false),
    accountName: text().notNull().default(''),
    bankName: text().notNull().default(''),
    accountNumber: text().notNull().default(''),
    hoursToPay: integer().notNull().default(24),
    version: versionColumn(),
  },
  (table) => [schoolKey(table)],
);

/** A buyer's word that they have sent money. It pays nothing until finance confirms it. */
export const transferClaims = pgTable(
  'transfer_claims',
  {
    ...recordColumns(),
    orderId: uuid().notNull(),
    userId: uuid().notNull(),
    paymentNumber: text().notNull(),
    amountFen: integer().notNull(),
    payerName: text().notNull(),
    note: text().notNull(),
    receiptId: uuid(),
    state: text().$type<ClaimState>().notNull().default('pending'),
    bankSerial: text(),
    rejection: text(),
    decidedById: uuid(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.orderId, orders),
    reference(table, table.userId, accounts),
    reference(table, table.receiptId, files),
    reference(table, table.decidedById, accounts),
    referenceIndex(table, table.decidedById),
    index('transfer_claims_by_order').on(table.schoolId, table.orderId),
    index('transfer_claims_by_user').on(table.schoolId, table.userId),
    uniqueIndex('transfer_claims_pending')
      .on(table.schoolId, table.orderId)
      .where(sql`${table.state} = 'pending'`),
    uniqueIndex('transfer_claims_by_serial').on(table.schoolId, table.bankSerial),
  ],
);
export type Claim = typeof transferClaims.$inferSelect;
