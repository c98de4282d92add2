import { bigint, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { FileVisibility } from '@contract/files';
import { instant, recordColumns, recordKey } from '@server/runtime/database/columns';

/** How much has arrived is the size of its part on disk. The finished file takes over its id. */
export const uploads = pgTable(
  'uploads',
  {
    ...recordColumns(),
    uploaderId: uuid().notNull(),
    name: text().notNull(),
    visibility: text().$type<FileVisibility>().notNull(),
    sizeBytes: bigint({ mode: 'number' }).notNull(),
    /** Why the complete file was not kept. */
    refusal: text(),
    /** Moves on whenever bytes arrive. */
    expiresAt: instant().notNull(),
  },
  (table) => [recordKey(table)],
);

export type Upload = typeof uploads.$inferSelect;
