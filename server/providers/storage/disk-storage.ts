import fs from 'node:fs/promises';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { errorCode } from '@server/runtime/errors';
import { randomSecret } from '@server/runtime/secrets';
import type { ByteRange, FileStorage } from './storage';

async function sync(target: string, flags: 'r' | 'r+'): Promise<void> {
  const handle = await fs.open(target, flags);
  try {
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/** A new name survives a power cut only once its folder is synced, which Windows cannot do. */
async function syncFolder(folder: string): Promise<void> {
  if (process.platform !== 'win32') await sync(folder, 'r');
}

async function syncAndRename(from: string, to: string): Promise<void> {
  await sync(from, 'r+');
  await fs.rename(from, to);
}

async function move(from: string, to: string): Promise<void> {
  try {
    await syncAndRename(from, to);
  } catch (error) {
    if (errorCode(error) !== 'EXDEV') throw error;
    // The storage is a disk of its own, and a rename cannot cross disks.
    const copy = `${to}.${randomSecret()}`;
    try {
      await fs.copyFile(from, copy);
      await syncAndRename(copy, to);
    } finally {
      await fs.rm(copy, { force: true });
    }
  }
}

export class DiskStorage implements FileStorage {
  constructor(private readonly root: string) {}

  pathOf(key: string): string {
    return path.join(this.root, key);
  }

  async put(key: string, localFile: string): Promise<void> {
    const target = this.pathOf(key);
    let folder = path.dirname(target);
    const firstCreated = await fs.mkdir(folder, { recursive: true });
    await move(localFile, target);

    await syncFolder(folder);
    while (firstCreated && folder.startsWith(firstCreated)) {
      folder = path.dirname(folder);
      await syncFolder(folder);
    }
  }

  remove(key: string): Promise<void> {
    return fs.rm(this.pathOf(key), { force: true });
  }

  async read(key: string, range?: ByteRange): Promise<Readable | null> {
    try {
      return (await fs.open(this.pathOf(key))).createReadStream(range);
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return null;
      throw error;
    }
  }
}
