import type { IncomingMessage } from 'node:http';
import type { FastifyRequest } from 'fastify';
import { tooLarge } from '../errors';

const MAX_KILOBYTES = 64;

/**
 * A whole body, for as long as `assertFits` takes its size. One declared too long is not read.
 * The call must set `consumes`, which leaves its body unread.
 */
export async function receiveBody(
  request: IncomingMessage,
  assertFits: (sizeBytes: number) => void,
): Promise<Buffer> {
  assertFits(Number(request.headers['content-length'] ?? 0));
  const chunks: Buffer[] = [];
  let receivedBytes = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    receivedBytes += chunk.length;
    assertFits(receivedBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The exact bytes that an outside service sent and signed, whatever content type it declared. */
export function readRawBody({ raw }: FastifyRequest): Promise<Buffer> {
  return receiveBody(raw, (sizeBytes) => {
    if (sizeBytes > MAX_KILOBYTES * 1024) throw tooLarge(`推送的消息不能超过 ${MAX_KILOBYTES} KB`);
  });
}
