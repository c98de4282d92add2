import type { LessonAddress } from '@contract/player';
import { signedFileUrl } from '@server/modules/files';
import { HOUR_MS } from '@server/runtime/time';
import type { AdmittedLesson } from './admission';

const SLOWEST_SPEED = 0.5;
const PAUSES_MS = 2 * HOUR_MS;

/** A signed address outlasts the lesson at the slowest speed, with time for pauses. */
export async function addressOf({ lesson }: AdmittedLesson): Promise<LessonAddress> {
  const { fileId, url, durationMs } = lesson;
  if (!fileId) {
    return { url, isHls: url !== null && /\.m3u8$/i.test(new URL(url).pathname), expiresAt: null };
  }
  const signed = await signedFileUrl(fileId, (durationMs ?? 0) / SLOWEST_SPEED + PAUSES_MS);
  return { url: signed.url, isHls: false, expiresAt: signed.expiresAt.toISOString() };
}
