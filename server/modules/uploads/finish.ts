import { adoptFile, findFile, type StoredFile } from '@server/modules/files';
import { badRequest, conflict, Refusal } from '@server/runtime/errors';
import { SECOND_MS } from '@server/runtime/time';
import { measurePart, partPath, removePart } from './parts';
import { changeUpload } from './records';
import type { Upload } from './tables';

/** Well inside any proxy's patience. */
const WAIT_MS = 10 * SECOND_MS;

/** Checks under way in this process, by upload. One lost in a restart begins again when asked for. */
const checks = new Map<string, Promise<StoredFile>>();

async function keepAsFile(upload: Upload): Promise<StoredFile> {
  const { id, name, visibility, uploaderId, sizeBytes, refusal } = upload;
  const kept = await findFile(id);
  if (kept) return kept;
  if (refusal !== null) throw badRequest(refusal);
  if ((await measurePart(id)) < sizeBytes) throw conflict('文件还没有传完');

  try {
    const file = await adoptFile(partPath(id), { id, name, visibility, uploaderId });
    await removePart(id);
    return file;
  } catch (error) {
    // A storage that is down is no fault of the file's, so its bytes wait for another try.
    if (error instanceof Refusal && error.status < 500) {
      await changeUpload(id, { refusal: error.message });
      await removePart(id);
    }
    throw error;
  }
}

/** The stored file, or null while its check goes on in the background. Safe to repeat. */
export function finishUpload(upload: Upload): Promise<StoredFile | null> {
  const check = checks.get(upload.id) ?? keepAsFile(upload).finally(() => checks.delete(upload.id));
  checks.set(upload.id, check);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, WAIT_MS, null);
    void check.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
