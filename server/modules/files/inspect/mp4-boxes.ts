import type { FileHandle } from 'node:fs/promises';
import { readBytes } from './read-bytes';

const HEADER_BYTES = 8;
const LONG_HEADER_BYTES = 16;
const ESSENTIAL_BOXES = ['moov', 'moof', 'mdat'];

/**
 * Whether the file ends inside its media or its index. MediaInfo also calls a file truncated when
 * stray bytes follow it, as cloud-drive tools leave them, but such a file plays.
 */
export async function isMp4Truncated(file: FileHandle, sizeBytes: number): Promise<boolean> {
  let hasMedia = false;
  for (let offset = 0; offset + LONG_HEADER_BYTES <= sizeBytes;) {
    const header = await readBytes(file, offset, LONG_HEADER_BYTES);
    const type = header.toString('latin1', 4, HEADER_BYTES);
    hasMedia ||= type === 'mdat';
    // A length of 1 means that a 64-bit one follows, and 0 that the box runs to the end.
    const shortLength = header.readUInt32BE();
    const length = shortLength === 1 ? Number(header.readBigUInt64BE(HEADER_BYTES)) : shortLength;
    if (length < HEADER_BYTES) break;
    offset += length;
    if (offset > sizeBytes && ESSENTIAL_BOXES.includes(type)) return true;
  }
  return !hasMedia;
}
