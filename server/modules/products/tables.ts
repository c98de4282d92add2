import { sql } from 'drizzle-orm';
import { check, date, index, integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { ProductState, ProductType } from '@contract/products';
import { files } from '@server/modules/files';
import { subjects } from '@server/modules/subjects';
import {
  instant,
  recordColumns,
  recordKey,
  reference,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';
import { versionColumn } from '@server/runtime/database/versions';

/** Whatever can be had. Each type keeps the rest of its record in its own table, under this id. */
export const products = pgTable(
  'products',
  {
    ...recordColumns(),
    type: text().$type<ProductType>().notNull(),
    title: text().notNull(),
    summary: text().notNull().default(''),
    coverId: uuid(),
    subjectId: uuid(),
    priceFen: integer().notNull().default(0),
    originalPriceFen: integer(),
    state: text().$type<ProductState>().notNull().default('draft'),
    /** When it was first published. */
    publishedAt: instant(),
    validDays: integer(),
    validUntil: date(),
    /** A class's shared word that staff read back and hand out, so it is not hashed. */
    password: text(),
    /** Higher comes first in the default order. */
    weight: integer().notNull().default(0),
    /** People with an entitlement that is not revoked. Kept here so that lists can sort by it. */
    learnerCount: integer().notNull().default(0),
    /** Of the form that staff edit. Publishing and taking down leave it alone. */
    version: versionColumn(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.coverId, files),
    reference(table, table.subjectId, subjects),
    index('products_by_subject').on(table.schoolId, table.state, table.subjectId),
    check('products_price', sql`${table.priceFen} >= 0`),
    check('products_one_validity', sql`${table.validDays} is null or ${table.validUntil} is null`),
  ],
);
export type Product = typeof products.$inferSelect;

export const tags = pgTable(
  'tags',
  { ...recordColumns(), name: text().notNull(), version: versionColumn() },
  (table) => [recordKey(table), uniqueIndex('tags_by_name').on(table.schoolId, table.name)],
);

export const productTags = pgTable(
  'product_tags',
  { schoolId: schoolId(), productId: uuid().notNull(), tagId: uuid().notNull() },
  (table) => [
    schoolKey(table, table.productId, table.tagId),
    reference(table, table.productId, products).onDelete('cascade'),
    reference(table, table.tagId, tags).onDelete('cascade'),
  ],
);
