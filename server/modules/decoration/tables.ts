import { sql } from 'drizzle-orm';
import { boolean, integer, jsonb, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { PageComponent, TileIcon } from '@contract/page-components';
import {
  recordColumns,
  recordKey,
  reference,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';

/** Components are versioned and read as a whole. Every write passes `pageContentSchema`. */
const contentColumns = () => ({
  name: text().notNull(),
  components: jsonb().$type<PageComponent[]>().notNull(),
});

/** A page, with the draft that staff work on. Learners see only one of its versions. */
export const pages = pgTable(
  'pages',
  {
    ...recordColumns(),
    ...contentColumns(),
    isHome: boolean().notNull().default(false),
    /** Null before it is published, and after it is taken down. */
    liveVersion: integer(),
  },
  (table) => [
    recordKey(table),
    uniqueIndex('pages_one_home')
      .on(table.schoolId)
      .where(sql`${table.isHome}`),
  ],
);

/** Never changed once written, so that rolling back restores exactly what learners saw. */
export const pageVersions = pgTable(
  'page_versions',
  {
    ...recordColumns(),
    ...contentColumns(),
    pageId: uuid().notNull(),
    version: integer().notNull(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.pageId, pages).onDelete('cascade'),
    uniqueIndex('page_versions_in_order').on(table.schoolId, table.pageId, table.version),
  ],
);

export const navigationItems = pgTable(
  'navigation_items',
  {
    schoolId: schoolId(),
    joinType: integer().notNull(),
    text: text().notNull(),
    position: integer().notNull(),
  },
  (table) => [schoolKey(table, table.joinType)],
);

/** An entry of the "my" menu. One without a jump calls the school. */
export const menuEntries = pgTable(
  'menu_entries',
  {
    ...recordColumns(),
    groupPosition: integer().notNull(),
    position: integer().notNull(),
    label: text().notNull(),
    icon: text().$type<TileIcon>().notNull(),
    objectType: integer(),
    objectId: text(),
  },
  (table) => [recordKey(table)],
);
