import fs from 'node:fs';
import path from 'node:path';
import { tryLock } from 'fs-native-extensions';
import type { Config } from '@server/runtime/config';
import { errorMessage, OperatorError } from '@server/runtime/errors';

export interface DataLock {
  release(): void;
}

export const folderInUse = ({ dataDir }: Config): OperatorError =>
  new OperatorError(
    `Another Wangxiao process is using ${dataDir}. Stop it, or set another DATA_DIR.`,
  );

/**
 * Prepares the data folder and, for the embedded database, takes its lock. The operating system
 * drops the lock when this process ends, however it ends. Null means another process holds it.
 */
export function claimDataFolder({ dataDir, databaseUrl }: Config): DataLock | null {
  let descriptor: number;
  try {
    fs.mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    descriptor = fs.openSync(path.join(dataDir, 'lock'), 'a');
  } catch (error) {
    throw new OperatorError(`Cannot write to DATA_DIR: ${errorMessage(error)}`);
  }
  const lock = { release: () => fs.closeSync(descriptor) };
  // Any number of processes may share a PostgreSQL server.
  if (databaseUrl || tryLock(descriptor)) return lock;
  lock.release();
  return null;
}
