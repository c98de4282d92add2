import type { Readable } from 'node:stream';
import { storageFor, type ByteRange } from '@server/providers/storage';
import { currentRuntime, currentSchool } from '@server/runtime/context';
import { notFound } from '@server/runtime/errors';
import type { StoredFile } from './tables';

/** Keyed by content, so a repeat after a crash overwrites its first try and leaves no orphan. */
export const contentKey = (sha256: string): string =>
  `${currentSchool().id}/${sha256.slice(0, 2)}/${sha256}`;

export function saveContent(sha256: string, draft: string): Promise<void> {
  return storageFor(currentRuntime().config).put(contentKey(sha256), draft);
}

export async function hasContent({ sha256 }: StoredFile): Promise<boolean> {
  const content = await storageFor(currentRuntime().config).read(contentKey(sha256));
  content?.destroy();
  return content !== null;
}

export async function readContent(file: StoredFile, range?: ByteRange): Promise<Readable> {
  const { config, log } = currentRuntime();
  const key = contentKey(file.sha256);
  const content = await storageFor(config).read(key, range);
  if (content) return content;
  log.error({ key }, 'A file is recorded but missing from the storage');
  throw notFound('文件内容已丢失，请联系学校重新上传');
}
