import type { FileHandle } from 'node:fs/promises';
import { readBytes } from './read-bytes';

const CHUNK_BYTES = 256 * 1024;
const HEADER_BYTES = 4;
const ID3_HEADER_BYTES = 10;

const MPEG1 = {
  samples: 1152,
  kbps: [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
};
const MPEG2 = {
  samples: 576,
  kbps: [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
};

/** By a header's first two bytes, less the checksum bit: Layer III of MPEG 1, 2 and 2.5. */
const VERSIONS: Record<number, typeof MPEG1 & { sampleRates: number[] }> = {
  0xfffa: { ...MPEG1, sampleRates: [44_100, 48_000, 32_000] },
  0xfff2: { ...MPEG2, sampleRates: [22_050, 24_000, 16_000] },
  0xffe2: { ...MPEG2, sampleRates: [11_025, 12_000, 8000] },
};

function readFrame(header: number): { bytes: number; durationMs: number } | undefined {
  const version = VERSIONS[(header >>> 16) & 0xfffe];
  const kbps = version?.kbps[(header >>> 12) & 0xf];
  const sampleRate = version?.sampleRates[(header >>> 10) & 0x3];
  if (!version || !kbps || !sampleRate) return undefined;
  const padding = (header >>> 9) & 0x1;
  return {
    bytes: Math.floor((version.samples * kbps * 1000) / 8 / sampleRate) + padding,
    durationMs: (version.samples * 1000) / sampleRate,
  };
}

/** A tag may hold a picture, whose bytes can look like frames. */
async function leadingTagBytes(file: FileHandle): Promise<number> {
  const header = await readBytes(file, 0, ID3_HEADER_BYTES);
  if (header.toString('latin1', 0, 3) !== 'ID3') return 0;
  return ID3_HEADER_BYTES + header.subarray(6).reduce((size, byte) => size * 128 + byte, 0);
}

/**
 * Adds up the frames. MediaInfo trusts a summary header, which a variable-rate recording may lack
 * and which is wrong in files that were joined together.
 */
export async function measureMp3Ms(file: FileHandle, sizeBytes: number): Promise<number> {
  let durationMs = 0;
  let offset = await leadingTagBytes(file);
  while (offset + HEADER_BYTES <= sizeBytes) {
    const chunk = await readBytes(file, offset, CHUNK_BYTES);
    if (chunk.length < HEADER_BYTES) break;
    let at = 0;
    while (at + HEADER_BYTES <= chunk.length) {
      const frame = readFrame(chunk.readUInt32BE(at));
      durationMs += frame?.durationMs ?? 0;
      at += frame?.bytes ?? 1;
    }
    offset += at;
  }
  return Math.round(durationMs);
}
