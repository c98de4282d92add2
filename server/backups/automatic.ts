import type { Config } from '@server/runtime/config';
import { currentRuntime } from '@server/runtime/context';
import type { Database } from '@server/runtime/database/database';
import { assertKnown, knownMigrations, readHistory } from '@server/runtime/database/migrate';
import { errorMessage } from '@server/runtime/errors';
import type { Chore } from '@server/runtime/jobs/background';
import { listSchools } from '@server/runtime/school-lookup';
import { HOUR_MS, MINUTE_MS } from '@server/runtime/time';
import { backUp } from './back-up';
import {
  listBackups,
  newBackupFolder,
  removeAbandonedDrafts,
  removeEarlierTries,
  removeOldBackups,
} from './shelf';

/** Gives the backup's folder, if one was needed. A PostgreSQL server is its operator's to back up. */
export async function backUpBeforeUpgrade(
  config: Config,
  database: Database,
  migrations = knownMigrations(),
): Promise<string | undefined> {
  if (database.kind !== 'embedded') return undefined;
  const history = await readHistory(database);
  assertKnown(history, migrations, 'The database');
  if (history.length === 0 || history.length === migrations.length) return undefined;
  const { folder } = await backUp(config, database, newBackupFolder(config, 'upgrade'));
  await removeEarlierTries(config, history);
  return folder;
}

/** A try holds up the embedded database's calls, so one that failed is not repeated at once. */
const PAUSE_AFTER_FAILURE_MS = HOUR_MS;
let pausedUntilMs = 0;

export const scheduledBackup: Chore = {
  everyMs: 10 * MINUTE_MS,
  async run(stop) {
    const { config, database, log, alerts } = currentRuntime();
    const last = (await listBackups(config)).find(({ occasion }) => occasion === 'scheduled');
    const isDue =
      Date.now() - (last?.createdAt.getTime() ?? 0) >= config.backupEveryHours * HOUR_MS;
    if (config.backupEveryHours === 0 || !isDue || Date.now() < pausedUntilMs) return;
    if ((await listSchools()).every(({ isDemo }) => isDemo)) return;
    try {
      await removeAbandonedDrafts(config);
      const folder = newBackupFolder(config, 'scheduled');
      const { missingFiles } = await backUp(config, database, folder, stop);
      await removeOldBackups(config);
      if (missingFiles.length > 0)
        alerts.raise('backup', `备份已完成，但存储里少了 ${missingFiles.length} 个文件`);
    } catch (error) {
      if (stop?.aborted) return;
      pausedUntilMs = Date.now() + PAUSE_AFTER_FAILURE_MS;
      log.error(errorMessage(error));
      alerts.raise('backup', errorMessage(error));
    }
  },
};
