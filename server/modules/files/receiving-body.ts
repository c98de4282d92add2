import type { Readable } from 'node:stream';
import { badRequest } from '@server/runtime/errors';
import type { Exchange } from '@server/runtime/http/route';

/** Runs `work` on a request's streamed body, and ends a refused or dropped one properly. */
export async function receivingBody<Result>(
  { request, reply }: Exchange,
  work: (body: Readable) => Promise<Result>,
): Promise<Result> {
  try {
    return await work(request.raw);
  } catch (error) {
    // Otherwise the rest of a refused upload would still be received.
    void reply.header('connection', 'close');
    // A dropped upload is the client's affair, and must not be logged as a lost database.
    throw request.raw.errored ? badRequest('上传中断，请重试') : error;
  }
}
