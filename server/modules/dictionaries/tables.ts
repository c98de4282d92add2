import { boolean, integer, pgTable, text } from 'drizzle-orm/pg-core';
import type { DictionaryCode } from '@contract/dictionaries';
import { schoolId, schoolKey } from '@server/runtime/database/columns';

/** A school has rows only for the dictionaries that it has changed. */
export const dictionaryOptions = pgTable(
  'dictionary_options',
  {
    schoolId: schoolId(),
    code: text().$type<DictionaryCode>().notNull(),
    value: text().notNull(),
    label: text().notNull(),
    position: integer().notNull(),
    /** No longer offered, but still the name of the records that hold it. */
    isRetired: boolean().notNull().default(false),
  },
  (table) => [schoolKey(table, table.code, table.value)],
);
