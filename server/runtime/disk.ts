import fs from 'node:fs/promises';
import type { Alerts } from './alerts';
import type { Config } from './config';
import { unavailable } from './errors';

export const MEGABYTE = 1024 * 1024;

/** The embedded database cannot be trusted to survive a failed write, so it stops short of one. */
export const RESERVED_MEGABYTES = 64;

export const DISK_FULL = '服务器磁盘已满，请联系学校';

export async function measureFreeMegabytes(folder: string): Promise<number> {
  const { bavail, bsize } = await fs.statfs(folder);
  return Math.floor((bavail * bsize) / MEGABYTE);
}

/** The room that is left in the data folder. */
export class Disk {
  #freeMegabytes = Infinity;

  constructor(
    private readonly config: Config,
    private readonly alerts: Alerts,
  ) {}

  get freeMegabytes(): number {
    return this.#freeMegabytes;
  }

  get isLow(): boolean {
    return this.#freeMegabytes < this.config.lowDiskMegabytes;
  }

  /** Whether writing to the database has to wait for room. */
  get isFull(): boolean {
    return !this.config.databaseUrl && this.#freeMegabytes < RESERVED_MEGABYTES;
  }

  assertHasRoom(): void {
    if (this.isFull) throw unavailable(DISK_FULL, { reason: 'disk-full' });
  }

  async measure(): Promise<void> {
    this.#freeMegabytes = await measureFreeMegabytes(this.config.dataDir);
    if (this.isLow)
      this.alerts.raise('disk', `${this.config.dataDir} 只剩 ${this.#freeMegabytes} MB`);
  }
}
