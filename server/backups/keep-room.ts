import { MEGABYTE, measureFreeMegabytes, RESERVED_MEGABYTES } from '@server/runtime/disk';
import { OperatorError } from '@server/runtime/errors';

/** The database may be on the same disk, and must not be driven into its reserve. */
const LEFT_FREE_MEGABYTES = 2 * RESERVED_MEGABYTES;
const CHECK_EVERY_BYTES = 8 * MEGABYTE;

/** A stage for a pipeline that writes into this folder. It fails before the disk is full. */
export function keepRoomIn(
  folder: string,
): (chunks: AsyncIterable<Buffer>) => AsyncIterable<Buffer> {
  return async function* (chunks) {
    let uncheckedBytes = Infinity;
    for await (const chunk of chunks) {
      if (uncheckedBytes >= CHECK_EVERY_BYTES) {
        const free = await measureFreeMegabytes(folder);
        if (free < LEFT_FREE_MEGABYTES)
          throw new OperatorError(`Its disk has only ${free} MB left.`);
        uncheckedBytes = 0;
      }
      uncheckedBytes += chunk.length;
      yield chunk;
    }
  };
}
