import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import type { OccupationTree } from '@contract/occupations';
import { schoolId, schoolKey } from '@server/runtime/database/columns';

/** A school's own tree. Until it has edited one, it has no rows and uses ours. */
export const occupationGroups = pgTable(
  'occupation_groups',
  {
    schoolId: schoolId(),
    tree: text().$type<OccupationTree>().notNull(),
    rank: integer().notNull(),
    name: text().notNull(),
    items: text().array().notNull(),
  },
  (table) => [schoolKey(table, table.tree, table.rank)],
);
