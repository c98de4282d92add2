import { DetailedError, Upload, type HttpResponse } from 'tus-js-client';
import type { Envelope } from '@contract/common';
import { ApiError, SCHOOL_HEADERS } from '../lib/send';
import { authorization } from '../lib/token';

const CHUNK_BYTES = 16 * 1024 * 1024;
/** About ten minutes in all, counted afresh whenever bytes get through. */
const RETRY_DELAYS_MS = [0, 1000, 2000, ...Array<number>(200).fill(3000)];
/** A connection that died without a word would otherwise be waited on for many minutes. */
const STALL_MS = 60_000;

export interface Transfer {
  metadata: Record<string, string>;
  /** The address of an earlier attempt. A new upload is made if the server no longer has it. */
  resumeFrom: string | null;
  signal: AbortSignal;
  onAddress(address: string): void;
  onSent(bytes: number): void;
  onInterrupted(): void;
}

/** 0 is no answer at all, and 409 an offset that a look at the upload puts right. */
const isPassing = (status: number): boolean => [0, 409].includes(status) || status >= 500;

function refusalIn(response: HttpResponse | null): ApiError {
  if (!response) return new ApiError(0, '网络长时间没有恢复。重试时会从中断的地方继续');
  try {
    const { status, msg } = JSON.parse(response.getBody()) as Envelope<unknown>;
    return new ApiError(status, msg);
  } catch {
    // A proxy in front of the server answers with a page of its own.
    const status = response.getStatus();
    const cause = status === 413 ? '服务器的代理限制了上传大小' : '服务器没有接受上传';
    return new ApiError(status, `${cause}，请联系网站管理员`);
  }
}

/** Sends a file by the tus protocol until the server holds all of it, or `signal` stops it. */
export function sendBytes(file: File, transfer: Transfer): Promise<void> {
  const { signal } = transfer;
  signal.throwIfAborted();
  let refusedToken: string | undefined;
  let loginFailure: ApiError | undefined;
  let stallTimer: ReturnType<typeof setTimeout> | undefined;
  let stop = (): void => undefined;

  return new Promise<void>((resolve, reject) => {
    function expectProgress(): void {
      clearTimeout(stallTimer);
      stallTimer = setTimeout(() => {
        transfer.onInterrupted();
        void upload.abort().then(() => upload.start());
      }, STALL_MS);
    }

    const upload = new Upload(file, {
      endpoint: new URL('/api/admin/uploads', location.href).href,
      uploadUrl: transfer.resumeFrom,
      metadata: transfer.metadata,
      headers: SCHOOL_HEADERS,
      chunkSize: CHUNK_BYTES,
      retryDelays: RETRY_DELAYS_MS,
      storeFingerprintForResuming: false,
      async onBeforeRequest(request) {
        request.setHeader('Authorization', await authorization(refusedToken));
        signal.throwIfAborted();
        expectProgress();
      },
      onAfterResponse(request, response) {
        const status = response.getStatus();
        if (status === 401) {
          // Twice running means that the login has ended, not that its token was old.
          if (refusedToken) loginFailure = new ApiError(401, '登录已失效，请重新登录后继续上传');
          refusedToken = request.getHeader('Authorization');
        } else {
          refusedToken = undefined;
        }
        // The library takes any failed HEAD for a lost upload, and would start from the first byte.
        if (status === 401 || (status >= 500 && request.getMethod() === 'HEAD')) {
          throw new Error('Worth another attempt');
        }
      },
      onShouldRetry({ originalResponse }) {
        const status = originalResponse?.getStatus() ?? 0;
        const willRetry = !loginFailure && !signal.aborted && status !== 507 && isPassing(status);
        if (willRetry) transfer.onInterrupted();
        return willRetry;
      },
      onUploadUrlAvailable: () => transfer.onAddress(upload.url ?? ''),
      onProgress(bytes) {
        expectProgress();
        transfer.onSent(bytes);
      },
      onSuccess: () => resolve(),
      onError(error) {
        const response = error instanceof DetailedError ? error.originalResponse : null;
        reject(loginFailure ?? refusalIn(response));
      },
    });

    stop = () => {
      void upload.abort();
      reject(new Error('上传已停止'));
    };
    signal.addEventListener('abort', stop);
    upload.start();
  }).finally(() => {
    clearTimeout(stallTimer);
    signal.removeEventListener('abort', stop);
  });
}
