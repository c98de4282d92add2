import { integer, jsonb, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { DesignContent, DesignRole } from '@contract/designs';
import { accounts } from '@server/modules/accounts';
import { now } from '@server/runtime/context';
import {
  instant,
  recordColumns,
  recordKey,
  reference,
  referenceIndex,
} from '@server/runtime/database/columns';
import { versionColumn } from '@server/runtime/database/versions';

/** A design is versioned and read as a whole. Every write by staff passes `designContentSchema`. */
const content = () => jsonb().$type<DesignContent>().notNull();

/** A page, the navigation bar or the menu. Staff work on its draft; learners see an edition. */
export const designs = pgTable(
  'designs',
  {
    ...recordColumns(),
    /** Null for a self-built page. */
    role: text().$type<DesignRole>(),
    draft: content(),
    /** Null before it is published, and after it is taken down. */
    liveNumber: integer(),
    editionCount: integer().notNull().default(0),
    updatedAt: instant().notNull().$defaultFn(now),
    version: versionColumn(),
  },
  (table) => [recordKey(table), uniqueIndex('designs_by_role').on(table.schoolId, table.role)],
);

/** Never changed once written, so that rolling back restores exactly what learners saw. */
export const editions = pgTable(
  'design_editions',
  {
    ...recordColumns(),
    designId: uuid().notNull(),
    number: integer().notNull(),
    content: content(),
    /** Null for what a school starts with. */
    publisherId: uuid(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.designId, designs).onDelete('cascade'),
    reference(table, table.publisherId, accounts),
    referenceIndex(table, table.publisherId),
    uniqueIndex('design_editions_in_order').on(table.schoolId, table.designId, table.number),
  ],
);
