import { foreignKey, pgTable, text } from 'drizzle-orm/pg-core';
import type { PlatformProvider } from '@contract/platform-providers';
import { providerSettings } from '@server/modules/provider-settings';
import { instant, schoolId, schoolKey } from '@server/runtime/database/columns';

export const platformTokens = pgTable(
  'platform_tokens',
  {
    schoolId: schoolId(),
    name: text().notNull(),
    provider: text().$type<PlatformProvider>().notNull(),
    /** Of the settings that the token is for. Under any others, the row counts as empty. */
    settingsFingerprint: text().notNull(),
    encryptedToken: text(),
    expiresAt: instant(),
    /** While this lies ahead, one request is fetching a token and the others leave it to that. */
    fetchingUntil: instant(),
  },
  (table) => [
    schoolKey(table, table.name),
    foreignKey({
      name: 'platform_tokens_provider_fk',
      columns: [table.schoolId, table.provider],
      foreignColumns: [providerSettings.schoolId, providerSettings.provider],
    }).onDelete('cascade'),
  ],
);
