// The backups in BACKUP_DIR. Each is named for its time and its occasion.

import fs from 'node:fs/promises';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Config } from '@server/runtime/config';
import { readManifest } from './format';

export const DRAFT_SUFFIX = '.unfinished';

export type Occasion = 'manual' | 'scheduled' | 'upgrade';

const NAME = /^(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d\.\d{3}Z)-(manual|scheduled|upgrade)$/;

interface ShelvedBackup {
  folder: string;
  createdAt: Date;
  occasion: string;
}

export function newBackupFolder({ backupDir }: Config, occasion: Occasion): string {
  return path.join(backupDir, `${new Date().toISOString().replaceAll(':', '')}-${occasion}`);
}

/** The newest first. */
export async function listBackups({ backupDir }: Config): Promise<ShelvedBackup[]> {
  // The folder is missing until the first backup.
  const names = await fs.readdir(backupDir).catch(() => []);
  return names
    .toSorted()
    .toReversed()
    .flatMap((name) => {
      const [, hour, minute, second, occasion] = NAME.exec(name) ?? [];
      if (!occasion) return [];
      return {
        folder: path.join(backupDir, name),
        createdAt: new Date(`${hour}:${minute}:${second}`),
        occasion,
      };
    });
}

/** An upgrade that fails is tried at each restart, and would fill the disk with the same backup. */
export async function removeEarlierTries(config: Config, history: string[]): Promise<void> {
  const upgrades = (await listBackups(config)).filter(({ occasion }) => occasion === 'upgrade');
  for (const { folder } of upgrades.slice(1)) {
    const manifest = await readManifest(folder).catch(() => undefined);
    if (isDeepStrictEqual(manifest?.migrations, history)) await fs.rm(folder, { recursive: true });
  }
}

/** Those made by hand or before an upgrade are left to the operator. */
export async function removeOldBackups(config: Config): Promise<void> {
  const scheduled = (await listBackups(config)).filter(({ occasion }) => occasion === 'scheduled');
  const abandoned = (await fs.readdir(config.backupDir))
    .filter((name) => name.endsWith(`-scheduled${DRAFT_SUFFIX}`))
    .map((name) => path.join(config.backupDir, name));
  for (const folder of [
    ...scheduled.slice(config.backupsKept).map((old) => old.folder),
    ...abandoned,
  ]) {
    await fs.rm(folder, { recursive: true, force: true });
  }
}
