import path from 'node:path';
import { z } from 'zod';
import { backUp, newBackupFolder, restore, type BackupSummary } from '@server/backups';
import { Alerts } from '@server/runtime/alerts';
import { readConfig, type Config } from '@server/runtime/config';
import { currentRuntime, type Runtime } from '@server/runtime/context';
import { assertKnown, knownMigrations, readHistory } from '@server/runtime/database/migrate';
import { errorMessage, OperatorError } from '@server/runtime/errors';
import { loadSecrets } from '@server/runtime/installation-key';
import { createLogger } from '@server/runtime/logger';
import { openDatabase } from '@server/runtime/open-runtime';
import { defineCommand } from '../command';
import { claimDataFolder, folderInUse } from '../data-lock';

const folder = z
  .string()
  .min(1)
  .transform((typed) => path.resolve(typed));

const contents = ({ rowCount, fileCount }: BackupSummary): string =>
  `${rowCount} rows and ${fileCount} files`;

const warnings = ({ missingFiles }: BackupSummary): string[] =>
  missingFiles.map((key) => `A stored file is missing or damaged, and was left out: ${key}`);

type Installation = Pick<Runtime, 'config' | 'database' | 'alerts'>;

/**
 * Opens the database as it is, since the usual way would migrate it and give it a key. Undefined if
 * another process holds the data folder.
 */
function withUntouchedDatabase<Result>(
  config: Config,
  work: (installation: Installation) => Promise<Result>,
): Promise<Result> | undefined {
  const lock = claimDataFolder(config);
  if (!lock) return undefined;
  const log = createLogger(config);
  const alerts = new Alerts(config, log);
  return openDatabase(config, log)
    .then((database) => work({ config, database, alerts }).finally(() => database.close()))
    .finally(() => alerts.settle())
    .finally(() => lock.release());
}

async function backUpOrAlert(
  { config, database, alerts }: Installation,
  out = newBackupFolder(config, 'manual'),
): Promise<BackupSummary> {
  try {
    const history = await readHistory(database);
    if (history.length === 0) {
      throw new OperatorError('There is nothing to back up. Check DATA_DIR and DATABASE_URL.');
    }
    assertKnown(history, knownMigrations(), 'The database');
    // A backup with another key would be of no use.
    await loadSecrets(config, database);
    return await backUp(config, database, out);
  } catch (error) {
    alerts.raise('backup', errorMessage(error));
    throw error;
  }
}

export const backupCommand = defineCommand({
  name: 'backup',
  description: 'back up every school, with its files and the key',
  configure: (parser) =>
    parser.option('--out <folder>', 'a new folder (default: one in BACKUP_DIR)'),
  input: z.object({ out: folder.optional() }),
  runOffline: ({ out }) =>
    withUntouchedDatabase(readConfig(process.env), (opened) => backUpOrAlert(opened, out)),
  run: ({ out }) => backUpOrAlert(currentRuntime(), out),
  describe: (backup) => `Backed up ${contents(backup)} to ${backup.folder}`,
  warnings,
});

export const restoreCommand = defineCommand({
  name: 'restore',
  description: 'restore a backup into an empty DATA_DIR or DATABASE_URL',
  configure: (parser) =>
    parser
      .argument('<folder>', 'the backup')
      .option('--skip-damaged-files', 'restore the rest, and list the files left out'),
  input: z.object({ folder, skipDamagedFiles: z.boolean().default(false) }),
  runOffline({ folder, skipDamagedFiles }) {
    const config = readConfig(process.env);
    const restoring = withUntouchedDatabase(config, ({ database }) =>
      restore(config, database, folder, { skipDamagedFiles }),
    );
    return restoring ?? Promise.reject(folderInUse(config));
  },
  run: () => Promise.reject(new OperatorError('A running server cannot be restored into.')),
  describe: (backup) => `Restored ${contents(backup)}, as of ${backup.createdAt}`,
  warnings,
});
