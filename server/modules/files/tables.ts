import { bigint, index, integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { FileKind, FileVisibility } from '@contract/files';
import { recordColumns, recordKey } from '@server/runtime/database/columns';

/** A file's bytes never change. Rows of one school with the same `sha256` share them. */
export const files = pgTable(
  'files',
  {
    ...recordColumns(),
    /** The name that it came with, which may claim the wrong type. */
    name: text().notNull(),
    visibility: text().$type<FileVisibility>().notNull(),
    kind: text().$type<FileKind>().notNull(),
    mimeType: text().notNull(),
    /** The extension that suits its content. */
    extension: text().notNull(),
    sizeBytes: bigint({ mode: 'number' }).notNull(),
    sha256: text().notNull(),
    width: integer(),
    height: integer(),
    durationMs: integer(),
    /** Why phones cannot play or open it. */
    problem: text(),
    /** No foreign key: accounts refer to files, and a file outlives its uploader's account. */
    uploaderId: uuid(),
    demoAsset: text(),
  },
  (table) => [
    recordKey(table),
    index('files_by_content').on(table.schoolId, table.sha256),
    uniqueIndex('files_by_demo_asset').on(table.schoolId, table.demoAsset),
  ],
);

export type StoredFile = typeof files.$inferSelect;
