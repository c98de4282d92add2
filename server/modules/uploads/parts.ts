import fs, { type FileHandle } from 'node:fs/promises';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { currentRuntime, currentSchool } from '@server/runtime/context';
import { conflict, errorCode, notFound, Refusal, tooLarge } from '@server/runtime/errors';
import { MINUTE_MS } from '@server/runtime/time';
import type { Upload } from './tables';

const SILENCE_LIMIT_MS = 2 * MINUTE_MS;

export const uploadGone = (): Refusal => notFound('这次上传不存在或已过期，请重新上传');

export const diskFull = (): Refusal => new Refusal(507, '服务器磁盘空间不足，请联系网站管理员');

function rethrowAsGone(error: unknown): never {
  throw errorCode(error) === 'ENOENT' ? uploadGone() : error;
}

/** Inside DATA_DIR, so that a finished part becomes a stored file without being copied. */
const partFolder = (): string =>
  path.join(currentRuntime().config.dataDir, 'uploads', currentSchool().id);

export const partPath = (uploadId: string): string => path.join(partFolder(), uploadId);

export async function freeBytes(): Promise<number> {
  const { bavail, bsize } = await fs.statfs(currentRuntime().config.dataDir);
  return bavail * bsize;
}

export async function createPart(uploadId: string): Promise<void> {
  await fs.mkdir(partFolder(), { recursive: true });
  await fs.writeFile(partPath(uploadId), '');
}

export async function measurePart(uploadId: string): Promise<number> {
  return (await fs.stat(partPath(uploadId)).catch(rethrowAsGone)).size;
}

export const removePart = (uploadId: string): Promise<void> =>
  fs.rm(partPath(uploadId), { force: true });

async function assertEndsAt(part: FileHandle, offset: number): Promise<void> {
  const { size } = await part.stat();
  if (size !== offset) throw conflict(`服务器已收到 ${size} 字节，请从这里继续上传`);
}

/**
 * Writes bytes as they come, so a dropped connection loses none that arrived. It takes no lock,
 * which a dead connection would hold against its own retry: a request that has been overtaken finds
 * the part longer than it left it, and stops. Returns the new offset.
 */
export async function appendToPart(upload: Upload, from: number, body: Readable): Promise<number> {
  const part = await fs.open(partPath(upload.id), 'r+').catch(rethrowAsGone);
  const silence = setTimeout(() => body.destroy(new Error('No bytes')), SILENCE_LIMIT_MS);
  let offset = from;
  try {
    await assertEndsAt(part, offset);
    // Destroying a request would close its socket before a refusal is sent.
    for await (const chunk of body.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      silence.refresh();
      if (offset + chunk.length > upload.sizeBytes) throw tooLarge('上传的内容超过了声明的大小');
      await assertEndsAt(part, offset);
      const { bytesWritten } = await part.write(chunk, 0, chunk.length, offset);
      if (bytesWritten < chunk.length) throw diskFull();
      offset += bytesWritten;
    }
    return offset;
  } catch (error) {
    throw errorCode(error) === 'ENOSPC' ? diskFull() : error;
  } finally {
    clearTimeout(silence);
    await part.close();
  }
}
