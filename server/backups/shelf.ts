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

/** The folder is missing until the first backup. */
const listNames = ({ backupDir }: Config): Promise<string[]> =>
  fs.readdir(backupDir).catch(() => []);

const remove = (folder: string): Promise<void> => fs.rm(folder, { recursive: true, force: true });

/** The newest first. */
export async function listBackups(config: Config): Promise<ShelvedBackup[]> {
  return (await listNames(config))
    .toSorted()
    .toReversed()
    .flatMap((name) => {
      const [, hour, minute, second, occasion] = NAME.exec(name) ?? [];
      if (!occasion) return [];
      return {
        folder: path.join(config.backupDir, name),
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
    if (isDeepStrictEqual(manifest?.migrations, history)) await remove(folder);
  }
}

/** Those made by hand or before an upgrade are left to the operator. */
export async function removeOldBackups(config: Config): Promise<void> {
  const scheduled = (await listBackups(config)).filter(({ occasion }) => occasion === 'scheduled');
  for (const { folder } of scheduled.slice(config.backupsKept)) await remove(folder);
}

/** What a killed server left of its scheduled backups. */
export async function removeAbandonedDrafts(config: Config): Promise<void> {
  for (const name of await listNames(config)) {
    if (name.endsWith(`-scheduled${DRAFT_SUFFIX}`)) await remove(path.join(config.backupDir, name));
  }
}
