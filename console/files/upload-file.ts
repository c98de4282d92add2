import type { FileVisibility, StoredFileInfo } from '@contract/files';
import { api } from '../lib/api';
import { ApiError, hasStatus } from '../lib/send';
import { useTokenHolder } from '../lib/token';
import { fingerprintOf } from './fingerprint';

const FINISH_RETRY_MS = 3000;
const MAX_FINISH_FAILURES = 100;
const SPEED_WINDOW_MS = 5000;

/** Abort with this reason to also discard what has arrived. Any other keeps it for a resume. */
export const CANCELLED = 'cancelled';

export interface UploadProgress {
  phase: 'sending' | 'reconnecting' | 'checking';
  sentBytes: number;
  totalBytes: number;
  /** 0 until it is known. */
  bytesPerSecond: number;
}

export interface UploadOptions {
  visibility: FileVisibility;
  signal: AbortSignal;
  onProgress?(progress: UploadProgress): void;
}

/** Averages over the last few seconds, so a resumed upload's head start does not count as speed. */
function createSpeedometer(): (sentBytes: number) => number {
  let readings: { atMs: number; sentBytes: number }[] = [];
  return (sentBytes) => {
    const latest = { atMs: performance.now(), sentBytes };
    readings = [...readings.filter(({ atMs }) => latest.atMs - atMs < SPEED_WINDOW_MS), latest];
    const [first = latest] = readings;
    const seconds = (latest.atMs - first.atMs) / 1000;
    return seconds > 0 ? Math.max(0, (sentBytes - first.sentBytes) / seconds) : 0;
  };
}

/** Where this browser remembers the upload of this very file, across reloads. */
async function resumeKeyOf(file: File, visibility: FileVisibility): Promise<string> {
  const fingerprint = await fingerprintOf(file).catch(() => {
    throw new ApiError(400, '读不到这个文件，它可能已被移动或修改，请重新选择');
  });
  const { userId } = useTokenHolder.getState();
  return ['upload', userId, visibility, fingerprint, file.lastModified, file.name].join(':');
}

/** The server checks a big file for longer than one request should last, so ask until it is done. */
async function finish(id: string, signal: AbortSignal): Promise<StoredFileInfo> {
  for (let failures = 0; ;) {
    signal.throwIfAborted();
    try {
      const { file } = await api('POST /api/admin/uploads/{id}/finish', { params: { id } });
      signal.throwIfAborted();
      if (file) return file;
    } catch (error) {
      const isPassing = hasStatus(error, 0) || hasStatus(error, 503);
      if (!isPassing || ++failures > MAX_FINISH_FAILURES) throw error;
      await new Promise((resolve) => setTimeout(resolve, FINISH_RETRY_MS));
    }
  }
}

/** Uploads a file, carrying on from wherever an earlier attempt at it stopped. */
export async function uploadFile(file: File, options: UploadOptions): Promise<StoredFileInfo> {
  const { visibility, signal, onProgress } = options;
  const measureSpeed = createSpeedometer();
  let sentBytes = 0;
  const report = (phase: UploadProgress['phase'], bytesPerSecond = 0): void =>
    onProgress?.({ phase, sentBytes, totalBytes: file.size, bytesPerSecond });

  report('sending');
  const resumeKey = await resumeKeyOf(file, visibility);
  let id = '';
  try {
    const { sendBytes } = await import('./send-bytes').catch(() => {
      throw new ApiError(0, '网络出错，请检查网络后重试');
    });
    await sendBytes(file, {
      metadata: { filename: file.name, visibility },
      resumeFrom: localStorage.getItem(resumeKey),
      signal,
      onAddress(address) {
        id = address.slice(address.lastIndexOf('/') + 1);
        localStorage.setItem(resumeKey, address);
      },
      onSent(bytes) {
        sentBytes = bytes;
        report('sending', measureSpeed(bytes));
      },
      onInterrupted: () => report('reconnecting'),
    });
    report('checking');
    const stored = await finish(id, signal);
    localStorage.removeItem(resumeKey);
    return stored;
  } catch (error) {
    if (signal.reason === CANCELLED && id) {
      localStorage.removeItem(resumeKey);
      // If this fails, the server sweeps the part away by itself.
      api('DELETE /api/admin/uploads/{id}', { params: { id } }).catch(() => undefined);
    }
    throw error;
  }
}
