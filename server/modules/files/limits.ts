import type { FileKind } from '@contract/files';
import { badRequest, tooLarge } from '@server/runtime/errors';
import { kindByName } from './inspect/file-types';
import type { StoredFile } from './tables';

const MEGABYTE = 1024 * 1024;

const LIMITS: Record<FileKind, { label: string; megabytes: number }> = {
  image: { label: '图片', megabytes: 30 },
  video: { label: '视频', megabytes: 8192 },
  audio: { label: '音频', megabytes: 1024 },
  pdf: { label: 'PDF ', megabytes: 300 },
  other: { label: '文件', megabytes: 300 },
};

/** Above the 50 megapixels of a phone's camera. */
export const MAX_PIXELS = 64_000_000;

export function assertWithinLimit(kind: FileKind, sizeBytes: number): void {
  const { label, megabytes } = LIMITS[kind];
  if (sizeBytes <= megabytes * MEGABYTE) return;
  const limit = megabytes < 1024 ? `${megabytes} MB` : `${megabytes / 1024} GB`;
  throw tooLarge(`${label}不能超过 ${limit}`);
}

/** What can be refused before a single byte is sent. */
export function assertUploadable(
  file: Pick<StoredFile, 'name' | 'sizeBytes' | 'visibility'>,
): void {
  if (file.sizeBytes === 0) throw badRequest('文件是空的');
  assertWithinLimit(file.visibility === 'public' ? 'image' : kindByName(file.name), file.sizeBytes);
}
