import type { LessonKind } from '@contract/courses';
import { SECOND_MS } from '@server/runtime/time';
import { clipRanges, coveredMs } from './ranges';
import type { LessonRecord } from './tables';

/** Of a video or audio lesson. The rest allows for skipped opening and closing titles. */
const FINISHING_PERCENT = 90;

/** A short text is at its end as soon as it opens, so the end alone proves nothing. */
const LEAST_READING_MS = 10 * SECOND_MS;

/** Nothing is left to play this near the end. */
const LAST_MOMENT_MS = SECOND_MS;

export const isTimed = (kind: LessonKind): boolean => kind === 'video' || kind === 'audio';

/** How far a person is through a lesson. 100 means finished. */
export function percentDone(
  kind: LessonKind,
  done: Pick<LessonRecord, 'watched' | 'durationMs' | 'hasReachedEnd' | 'studiedMs'>,
): number {
  if (!isTimed(kind)) return done.hasReachedEnd && done.studiedMs >= LEAST_READING_MS ? 100 : 0;
  if (!done.durationMs) return 0;
  // What lies past the end was watched in a longer video that has been replaced.
  const watchedMs = coveredMs(clipRanges(done.watched, done.durationMs));
  const percent = Math.floor((100 * watchedMs) / done.durationMs);
  return percent >= FINISHING_PERCENT ? 100 : percent;
}

type Position = Pick<LessonRecord, 'positionMs' | 'durationMs' | 'finishedAt'>;

/** Finished, and not in the middle of being watched again. */
export function isLeftFinished({ positionMs, durationMs, finishedAt }: Position): boolean {
  return finishedAt !== null && 100 * positionMs >= FINISHING_PERCENT * (durationMs ?? 0);
}

/** Goes by the lesson's length today, since its video may have been replaced by a shorter one. */
export function startOf(
  record: Position | undefined,
  lesson?: { durationMs: number | null },
): number {
  if (!record || isLeftFinished(record)) return 0;
  const { positionMs } = record;
  const durationMs = lesson?.durationMs ?? record.durationMs;
  return durationMs && positionMs >= durationMs - LAST_MOMENT_MS ? 0 : positionMs;
}
