import path from 'node:path';
import { z } from 'zod';
import { backUp, newBackupFolder, restore, type BackupSummary } from '@server/backups';
import { readConfig } from '@server/runtime/config';
import { currentRuntime } from '@server/runtime/context';
import { errorMessage, OperatorError } from '@server/runtime/errors';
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
  missingFiles.map((key) => `Missing from the storage, and so from the backup: ${key}`);

export const backupCommand = defineCommand({
  name: 'backup',
  description: 'back up every school, with its files and the key',
  configure: (parser) =>
    parser.option('--out <folder>', 'a new folder (default: one in BACKUP_DIR)'),
  input: z.object({ out: folder.optional() }),
  run({ out }) {
    const { config, database, alerts } = currentRuntime();
    return backUp(config, database, out ?? newBackupFolder(config, 'manual')).catch(
      (error: unknown) => {
        alerts.raise('backup', errorMessage(error));
        throw error;
      },
    );
  },
  describe: (backup) => `Backed up ${contents(backup)} to ${backup.folder}`,
  warnings,
});

export const restoreCommand = defineCommand({
  name: 'restore',
  description: 'restore a backup into an empty DATA_DIR or DATABASE_URL',
  configure: (parser) => parser.argument('<folder>', 'the backup'),
  input: z.object({ folder }),
  // Opening the installation in the usual way would give it tables and a key of its own.
  async runOffline({ folder }) {
    const config = readConfig(process.env);
    const lock = claimDataFolder(config);
    if (!lock) throw folderInUse(config);
    try {
      const database = await openDatabase(config, createLogger(config));
      return await restore(config, database, folder).finally(() => database.close());
    } finally {
      lock.release();
    }
  },
  run: () => Promise.reject(new OperatorError('A running server cannot be restored into.')),
  describe: (backup) => `Restored ${contents(backup)}, as of ${backup.createdAt}`,
  warnings,
});
