import { createWriteStream, existsSync } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { DiskStorage, storageFor } from '@server/providers/storage';
import type { Config } from '@server/runtime/config';
import type { Database } from '@server/runtime/database/database';
import { errorMessage, OperatorError } from '@server/runtime/errors';
import { findKey } from '@server/runtime/installation-key';
import { version } from '../../package.json';
import { dumpRows } from './dump-rows';
import { OWNER_ONLY, PARTS, summarise, type BackupSummary, type Manifest } from './format';
import { keepRoomIn } from './keep-room';
import { DRAFT_SUFFIX, listBackups } from './shelf';

/** A stored file never changes, so one that is on this disk already is linked and costs no room. */
async function copyFile(
  config: Config,
  key: string,
  target: string,
  earlierFolder?: string,
  signal?: AbortSignal,
): Promise<boolean> {
  signal?.throwIfAborted();
  const storage = storageFor(config);
  await fs.mkdir(path.dirname(target), { recursive: true, mode: OWNER_ONLY.folder });
  const twins = [
    earlierFolder && path.join(earlierFolder, PARTS.files, key),
    storage instanceof DiskStorage && storage.pathOf(key),
  ];
  for (const twin of twins.filter((candidate) => typeof candidate === 'string')) {
    const isLinked = await fs.link(twin, target).then(
      () => true,
      () => false,
    );
    if (isLinked) return fs.chmod(target, OWNER_ONLY.file).then(() => true);
  }
  const content = await storage.read(key);
  if (!content) return false;
  const output = createWriteStream(target, { mode: OWNER_ONLY.file, flush: true });
  await pipeline(content, keepRoomIn(path.dirname(target)), output, { signal });
  return true;
}

async function fill(
  config: Config,
  database: Database,
  folder: string,
  signal?: AbortSignal,
): Promise<Manifest> {
  const write = (part: string, text: string): Promise<void> =>
    fs.writeFile(path.join(folder, part), `${text}\n`, { mode: OWNER_ONLY.file, flush: true });
  const key = await findKey(config);
  if (!key) throw new OperatorError('The installation’s key is missing: set SECRET_KEY.');
  await write(PARTS.key, key);

  const createdAt = new Date().toISOString();
  const { fileKeys, ...dump } = await dumpRows(database, path.join(folder, PARTS.rows), signal);
  const manifest: Manifest = {
    format: 1,
    version,
    createdAt,
    ...dump,
    files: [],
    missingFiles: [],
  };
  const [latest] = await listBackups(config);
  for (const fileKey of fileKeys) {
    const isCopied = await copyFile(
      config,
      fileKey,
      path.join(folder, PARTS.files, fileKey),
      latest?.folder,
      signal,
    );
    manifest[isCopied ? 'files' : 'missingFiles'].push(fileKey);
  }
  await write(PARTS.manifest, JSON.stringify(manifest));
  return manifest;
}

/** Backs up every school, with files and key, while they are served. The folder appears only whole. */
export async function backUp(
  config: Config,
  database: Database,
  folder: string,
  signal?: AbortSignal,
): Promise<BackupSummary> {
  if (existsSync(folder)) throw new OperatorError(`${folder} exists already. Name a new folder.`);
  const draft = folder + DRAFT_SUFFIX;
  try {
    await fs.rm(draft, { recursive: true, force: true });
    await fs.mkdir(draft, { recursive: true, mode: OWNER_ONLY.folder });
    const manifest = await fill(config, database, draft, signal);
    await fs.rename(draft, folder);
    return summarise(folder, manifest);
  } catch (error) {
    await fs.rm(draft, { recursive: true, force: true }).catch(() => undefined);
    throw new OperatorError(`Could not write the backup ${folder}: ${errorMessage(error)}`);
  }
}
