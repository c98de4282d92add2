import path from 'node:path';
import { Readable } from 'node:stream';
import type { FastifyRequest } from 'fastify';
import parseRange from 'range-parser';
import type { ByteRange } from '@server/providers/storage';
import { Refusal } from '@server/runtime/errors';
import type { Exchange } from '@server/runtime/http/route';
import { readContent } from './content';
import type { StoredFile } from './tables';

const UNSATISFIABLE = -1;
const UNSAFE_IN_NAME = /[\p{Cc}\p{Bidi_Control}"*/:<>?\\|]/gu;

export function isFresh({ headers }: FastifyRequest, etag: string): boolean {
  const held = headers['if-none-match']?.split(',') ?? [];
  return held.some((tag) => tag.trim().replace(/^W\//, '') === etag);
}

/** RFC 6266: an ASCII name for old clients, then the real one. */
function attachmentHeader({ name, kind, extension }: StoredFile): string {
  const safe = name.replace(UNSAFE_IN_NAME, '_');
  const fileName = kind === 'other' ? safe : `${path.parse(safe).name}.${extension}`;
  const encoded = encodeURIComponent(fileName).replace(
    /['()]/g,
    (character) => `%${character.charCodeAt(0).toString(16)}`,
  );
  const ascii = fileName.replace(/[^\w .()-]/g, '_');
  return `attachment; filename="${ascii}"; filename*=UTF-8''${encoded}`;
}

/** A malformed, outdated or many-part range is ignored, as HTTP allows. */
function requestedRange(
  { request: { headers }, reply }: Exchange,
  sizeBytes: number,
  etag: string,
): ByteRange | undefined {
  if (!headers.range?.startsWith('bytes=') || (headers['if-range'] ?? etag) !== etag) return;
  // A suffix longer than the file means all of it, which the parser would refuse.
  const range = headers.range.replace(/^bytes=-(\d+)$/, (whole, length) =>
    Number(length) > sizeBytes ? 'bytes=0-' : whole,
  );
  const ranges = parseRange(sizeBytes, range, { combine: true });
  if (ranges === UNSATISFIABLE) {
    void reply.header('content-range', `bytes */${sizeBytes}`);
    throw new Refusal(416, '请求的范围超出了文件大小');
  }
  return Array.isArray(ranges) && ranges.length === 1 ? ranges[0] : undefined;
}

/** Sets the reply's status and headers, and returns its body. */
export async function sendFile(
  exchange: Exchange,
  file: StoredFile,
  cacheControl: string,
): Promise<Readable | undefined> {
  const { request, reply } = exchange;
  const etag = `"${file.sha256}"`;
  const validators = { etag, 'cache-control': cacheControl, 'accept-ranges': 'bytes' };
  if (isFresh(request, etag)) {
    void reply.code(304).headers(validators);
    return;
  }

  const range = requestedRange(exchange, file.sizeBytes, etag);
  // Opened before any header is set, so that a failure goes out as a plain refusal.
  const body = request.method === 'HEAD' ? Readable.from([]) : await readContent(file, range);

  void reply.type(file.mimeType).headers({
    ...validators,
    'content-length': range ? range.end - range.start + 1 : file.sizeBytes,
  });
  if (range) {
    void reply
      .code(206)
      .header('content-range', `bytes ${range.start}-${range.end}/${file.sizeBytes}`);
  }
  if (file.kind === 'pdf' || file.kind === 'other') {
    // A document could carry a script, which must never run as the school's site.
    void reply.headers({
      'content-disposition': attachmentHeader(file),
      'content-security-policy': "sandbox; default-src 'none'",
    });
  }
  return body;
}
