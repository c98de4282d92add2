import { integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { campaignColumns } from '@server/modules/campaigns';
import { files } from '@server/modules/files';
import { recordKey, reference } from '@server/runtime/database/columns';

export const templates = pgTable(
  'poster_templates',
  {
    ...campaignColumns(),
    backgroundId: uuid(),
    paperColour: text().notNull(),
    inkColour: text().notNull(),
    text: text().notNull(),
    coverTop: integer().notNull(),
    wordsTop: integer().notNull(),
    qrLeft: integer().notNull(),
    qrTop: integer().notNull(),
    qrSize: integer().notNull(),
  },
  (table) => [recordKey(table), reference(table, table.backgroundId, files)],
);
