import { and, eq, gt, lte } from 'drizzle-orm';
import { assertUploadable, findFile } from '@server/modules/files';
import { db, now, transaction } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import type { Sweep } from '@server/runtime/jobs/define';
import { DAY_MS, fromNow, HOUR_MS } from '@server/runtime/time';
import { createPart, diskFull, freeBytes, measurePart, removePart, uploadGone } from './parts';
import { uploads, type Upload } from './tables';

/** Long enough to carry on after a weekend. */
const KEPT_FOR_MS = 3 * DAY_MS;

type NewUpload = Pick<Upload, 'uploaderId' | 'name' | 'visibility' | 'sizeBytes'>;

export async function startUpload(details: NewUpload): Promise<Upload> {
  assertUploadable(details);
  if (details.sizeBytes > (await freeBytes())) throw diskFull();
  const row = { ...details, expiresAt: fromNow(KEPT_FOR_MS) };
  const upload = onlyRow(await transaction(() => db().insert(uploads).values(row).returning()));
  await createPart(upload.id);
  return upload;
}

/** Nobody but its uploader learns that an upload exists. */
export async function readOwnUpload(id: string, uploaderId: string): Promise<Upload> {
  const isOwn = and(eq(uploads.id, id), eq(uploads.uploaderId, uploaderId));
  const [upload] = await transaction(() =>
    db()
      .select()
      .from(uploads)
      .where(and(isOwn, gt(uploads.expiresAt, now()))),
  );
  if (!upload) throw uploadGone();
  return upload;
}

export async function receivedBytes(upload: Upload): Promise<number> {
  const isOver = upload.refusal !== null || (await findFile(upload.id));
  return isOver ? upload.sizeBytes : measurePart(upload.id);
}

export async function changeUpload(id: string, changes: Partial<Upload>): Promise<void> {
  await transaction(() => db().update(uploads).set(changes).where(eq(uploads.id, id)));
}

export const keepUpload = (id: string): Promise<void> =>
  changeUpload(id, { expiresAt: fromNow(KEPT_FOR_MS) });

/** The part goes first, so that a crash leaves no bytes that no row knows of. */
export async function discardUpload(id: string): Promise<void> {
  await removePart(id);
  await transaction(() => db().delete(uploads).where(eq(uploads.id, id)));
}

export const expiredUploadsSweep: Sweep = {
  name: 'uploads.expired',
  everyMs: HOUR_MS,
  async run() {
    const expired = await transaction(() =>
      db().select({ id: uploads.id }).from(uploads).where(lte(uploads.expiresAt, now())),
    );
    for (const { id } of expired) await discardUpload(id);
  },
};
