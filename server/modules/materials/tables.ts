import { boolean, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { MaterialFormat, Unlocking } from '@contract/materials';
import { accounts } from '@server/modules/accounts';
import { files } from '@server/modules/files';
import { products } from '@server/modules/products';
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

export const materials = pgTable(
  'materials',
  {
    ...recordColumns(),
    subjectId: uuid().notNull(),
    fileId: uuid().notNull(),
    format: text().$type<MaterialFormat>().notNull(),
    title: text().notNull(),
    description: text().notNull(),
    isPublished: boolean().notNull(),
    unlocking: text().$type<Unlocking>().notNull().default('open'),
    productId: uuid(),
    helpersNeeded: integer().notNull().default(2),
    allowsSharingInWechat: boolean().notNull().default(false),
    version: versionColumn(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.subjectId, subjects),
    reference(table, table.fileId, files),
    reference(table, table.productId, products),
    index('materials_by_subject').on(table.schoolId, table.subjectId),
  ],
);

/** A learner's own shelf. It is a bookmark, and grants nothing. */
export const keptMaterials = pgTable(
  'kept_materials',
  {
    schoolId: schoolId(),
    userId: uuid().notNull(),
    materialId: uuid().notNull(),
    keptAt: instant().notNull(),
  },
  (table) => [
    schoolKey(table, table.userId, table.materialId),
    reference(table, table.userId, accounts).onDelete('cascade'),
    reference(table, table.materialId, materials).onDelete('cascade'),
    index('kept_materials_by_material').on(table.schoolId, table.materialId),
  ],
);

export const materialUnlocks = pgTable(
  'material_unlocks',
  {
    schoolId: schoolId(),
    userId: uuid().notNull(),
    materialId: uuid().notNull(),
    way: text().$type<'claim' | 'assist'>().notNull(),
  },
  (table) => [
    schoolKey(table, table.userId, table.materialId, table.way),
    reference(table, table.userId, accounts),
    reference(table, table.materialId, materials).onDelete('cascade'),
  ],
);
