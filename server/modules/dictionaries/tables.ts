import { integer, pgTable, text } from 'drizzle-orm/pg-core';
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
  },
  (table) => [schoolKey(table, table.code, table.value)],
);
