import { index, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { EntitlementSource } from '@contract/entitlements';
import { accounts } from '@server/modules/accounts';
import { products } from '@server/modules/products';
import {
  instant,
  recordColumns,
  recordKey,
  reference,
  referenceIndex,
} from '@server/runtime/database/columns';

/** One reason why a person may use a product. They may have several; rows are never deleted. */
export const entitlements = pgTable(
  'entitlements',
  {
    ...recordColumns(),
    userId: uuid().notNull(),
    productId: uuid().notNull(),
    source: text().$type<EntitlementSource>().notNull(),
    /** The order, gift or code behind it. */
    sourceId: text(),
    grantedById: uuid(),
    /** When bought days begin to count. Access never waits for it: what came before lasts as long. */
    countsFrom: instant(),
    expiresAt: instant(),
    revokedAt: instant(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.userId, accounts).onDelete('cascade'),
    reference(table, table.productId, products),
    reference(table, table.grantedById, accounts),
    referenceIndex(table, table.grantedById),
    uniqueIndex('entitlements_by_holder').on(
      table.schoolId,
      table.userId,
      table.productId,
      table.source,
      table.sourceId,
    ),
    index('entitlements_by_product').on(table.schoolId, table.productId),
    index('entitlements_by_source').on(table.schoolId, table.sourceId),
  ],
);
export type Entitlement = typeof entitlements.$inferSelect;
