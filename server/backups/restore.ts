import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { isDeepStrictEqual } from 'node:util';
import { storageFor } from '@server/providers/storage';
import type { Config } from '@server/runtime/config';
import type { Connection, Database } from '@server/runtime/database/database';
import {
  applyMigrations,
  assertKnown,
  knownMigrations,
  lockMigrations,
  type Migration,
} from '@server/runtime/database/migrate';
import { secureTables } from '@server/runtime/database/row-security';
import { errorMessage, OperatorError } from '@server/runtime/errors';
import { findKey, KEY_FILE, writeKeyFile } from '@server/runtime/installation-key';
import { JobQueue } from '@server/runtime/jobs/queue';
import { PARTS, readManifest, summarise, type BackupSummary, type Manifest } from './format';
import { loadRows } from './load-rows';

async function assertEmpty(connection: Connection): Promise<void> {
  const { rows } = await connection.query(`select 1 from pg_tables where schemaname = 'public'`);
  if (rows.length === 0) return;
  throw new OperatorError(
    'The target is not empty. Restore into a new DATA_DIR or a new database, before serving it.',
  );
}

async function restoreKey(config: Config, folder: string): Promise<void> {
  const key = (await fs.readFile(path.join(folder, PARTS.key), 'utf8')).replace(/\n$/, '');
  const present = await findKey(config);
  if (present === undefined) return writeKeyFile(config, key);
  if (present === key) return;
  const source = config.secretKey ? 'SECRET_KEY' : path.join(config.dataDir, KEY_FILE);
  throw new OperatorError(`${source} is not the backup’s key, which is in its ${PARTS.key}.`);
}

/** What is wrong with a file of a backup, which is named by its SHA-256. */
async function findFault(source: string): Promise<string | undefined> {
  const hash = createHash('sha256');
  try {
    await pipeline(createReadStream(source), hash);
  } catch (error) {
    return `The backup lacks a file: ${errorMessage(error)}`;
  }
  return hash.digest('hex') === path.basename(source) ? undefined : `${source} is damaged`;
}

async function restoreFile(config: Config, source: string, key: string): Promise<void> {
  // The storage may move what it is given.
  const draft = path.join(config.dataDir, 'restoring');
  await fs.copyFile(source, draft);
  await storageFor(config).put(key, draft);
  await fs.rm(draft, { force: true });
}

/** Loads them under the backup's own schema and then migrates them, in one transaction. */
async function restoreRows(
  database: Database,
  folder: string,
  manifest: Manifest,
  migrations: Migration[],
): Promise<void> {
  const queue = await JobQueue.open(database);
  const fillTables = async (connection: Connection): Promise<void> => {
    await lockMigrations(connection);
    await assertEmpty(connection);
    await applyMigrations(connection, migrations.slice(0, manifest.migrations.length), 0);
    const counts = await loadRows(connection, path.join(folder, PARTS.rows));
    if (!isDeepStrictEqual(counts, manifest.rowCounts)) {
      throw new OperatorError(`${PARTS.rows} does not hold the rows that the backup lists.`);
    }
    await applyMigrations(connection, migrations, manifest.migrations.length);
    await secureTables(connection);
    if (manifest.jobs.length > 0) await queue.add(manifest.jobs, connection);
    await connection.query('analyze');
  };
  await database.transaction(fillTables).finally(() => queue.close());
}

/** Fills an empty database and its storage. After a failure the database is still empty. */
export async function restore(
  config: Config,
  database: Database,
  folder: string,
  { skipDamagedFiles = false, migrations = knownMigrations() } = {},
): Promise<BackupSummary> {
  const manifest = await readManifest(folder);
  assertKnown(manifest.migrations, migrations, 'The backup');
  await assertEmpty(database);
  await restoreKey(config, folder);

  const restored: Manifest = { ...manifest, files: [], missingFiles: [...manifest.missingFiles] };
  for (const key of manifest.files) {
    const source = path.join(folder, PARTS.files, key);
    const fault = await findFault(source);
    if (fault && !skipDamagedFiles) {
      throw new OperatorError(`${fault}. To restore all the rest, add --skip-damaged-files.`);
    }
    if (!fault) await restoreFile(config, source, key);
    restored[fault ? 'missingFiles' : 'files'].push(key);
  }
  await restoreRows(database, folder, manifest, migrations);
  return summarise(folder, restored);
}
