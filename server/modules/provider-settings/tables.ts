import { pgTable, text } from 'drizzle-orm/pg-core';
import type { Provider } from '@contract/providers';
import { instant, schoolId, schoolKey } from '@server/runtime/database/columns';
import { versionColumn } from '@server/runtime/database/versions';

export const providerSettings = pgTable(
  'provider_settings',
  {
    schoolId: schoolId(),
    provider: text().$type<Provider>().notNull(),
    encryptedSettings: text().notNull(),
    updatedAt: instant().notNull(),
    version: versionColumn(),
  },
  (table) => [schoolKey(table, table.provider)],
);
