import { Readable } from 'node:stream';
import { and, eq, inArray } from 'drizzle-orm';
import type { FileVisibility } from '@contract/files';
import {
  discardFileJob,
  files,
  signedFileUrl,
  storeFile,
  type StoredFile,
} from '@server/modules/files';
import { db, transaction } from '@server/runtime/context';
import { tooLarge } from '@server/runtime/errors';
import { spend, type RateLimit } from '@server/runtime/rate-limits';
import { DAY_MS, HOUR_MS } from '@server/runtime/time';

/** The most that WeChat's image check takes. */
const MAX_IMAGE_MEGABYTES = 10;

/** Also tells a person's own images from what they uploaded for the school as staff. */
const IMAGE_NAME = '学员上传的图片';

export const UPLOAD_LIMITS = {
  maxImageBytes: MAX_IMAGE_MEGABYTES * 1024 * 1024,
  maxImageSidePx: 2048,
  uploadsPerDay: 100,
};

const UPLOAD_RATE: RateLimit = {
  name: 'image-uploads',
  max: UPLOAD_LIMITS.uploadsPerDay,
  windowMs: DAY_MS,
  message: `每 24 小时最多上传 ${UPLOAD_LIMITS.uploadsPerDay} 张图片，请稍后再试`,
};

/** Counts the bytes as they come, since a request need not declare its length. */
export async function* withinMegabytes(
  body: Readable,
  megabytes: number,
  noun: string,
): AsyncGenerator<Buffer> {
  let sizeBytes = 0;
  // Destroying a request would close its socket before the refusal is sent.
  for await (const chunk of body.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    sizeBytes += chunk.length;
    if (sizeBytes > megabytes * 1024 * 1024) throw tooLarge(`${noun}不能超过 ${megabytes} MB`);
    yield chunk;
  }
}

/** A refused file counts against the rate too: it has cost the same work. */
export async function uploadImage(
  userId: string,
  body: Readable,
  visibility: FileVisibility = 'public',
): Promise<StoredFile> {
  await transaction(() => spend(UPLOAD_RATE, userId));
  const source = Readable.from(withinMegabytes(body, MAX_IMAGE_MEGABYTES, '图片'));
  return storeFile({ source, name: IMAGE_NAME, visibility, isImageOnly: true, uploaderId: userId });
}

/** Check the reader's right first. */
export async function privateImageUrl(fileId: string): Promise<string> {
  return (await signedFileUrl(fileId, HOUR_MS)).url;
}

/** All of a person's own images, or those among `ids`. One that a record refers to stays. */
export async function discardImagesOf(userId: string, ids?: string[]): Promise<void> {
  const images = await db()
    .select({ id: files.id, sha256: files.sha256 })
    .from(files)
    .where(
      and(eq(files.uploaderId, userId), eq(files.name, IMAGE_NAME), ids && inArray(files.id, ids)),
    );
  for (const image of images) discardFileJob.enqueue(image);
}
