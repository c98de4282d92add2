// A backup is a folder. It holds rows and not a database's own files, so either kind can read it.

import fs from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { errorMessage, OperatorError } from '@server/runtime/errors';

export const PARTS = {
  manifest: 'manifest.json',
  /** Lines of JSON: `{ table }`, then each of its rows as a string in PostgreSQL's own notation. */
  rows: 'rows.jsonl.gz',
  key: 'secret.key',
  /** Under their storage keys, which end in their SHA-256. */
  files: 'files',
};

export const OWNER_ONLY = { file: 0o600, folder: 0o700 };

/** So that a row reads the same whatever either server's settings. */
export const PLAIN_NOTATION = `set local timezone = 'UTC'; set local datestyle = 'ISO'; set local extra_float_digits = 3`;

const manifestSchema = z.object({
  format: z.literal(1),
  version: z.string(),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()),
  rowCounts: z.record(z.string(), z.int()),
  files: z.array(z.string().regex(/^[\da-f-]{36}\/[\da-f]{2}\/[\da-f]{64}$/)),
  /** Recorded in the database, but no longer in the storage. */
  missingFiles: z.array(z.string()),
  jobs: z.array(z.object({ name: z.string(), schoolId: z.string(), payload: z.unknown() })),
});
export type Manifest = z.infer<typeof manifestSchema>;

export async function readManifest(folder: string): Promise<Manifest> {
  const text = await fs
    .readFile(path.join(folder, PARTS.manifest), 'utf8')
    .catch((error: unknown) => {
      throw new OperatorError(`${folder} is not a backup: ${errorMessage(error)}`);
    });
  try {
    return manifestSchema.parse(JSON.parse(text));
  } catch {
    throw new OperatorError(`${PARTS.manifest} in ${folder} is damaged, or from a newer version.`);
  }
}

export interface BackupSummary {
  folder: string;
  createdAt: string;
  rowCount: number;
  fileCount: number;
  missingFiles: string[];
}

export function summarise(folder: string, manifest: Manifest): BackupSummary {
  const { createdAt, rowCounts, files, missingFiles } = manifest;
  const rowCount = Object.values(rowCounts).reduce((total, count) => total + count, 0);
  return { folder, createdAt, rowCount, fileCount: files.length, missingFiles };
}
