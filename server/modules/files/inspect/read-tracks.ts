import type { FileHandle } from 'node:fs/promises';
import {
  mediaInfoFactory,
  type AudioTrack,
  type GeneralTrack,
  type VideoTrack,
} from 'mediainfo.js';

export interface Tracks {
  general?: GeneralTrack;
  video?: VideoTrack;
  /** The track that a player would choose. */
  audio?: AudioTrack;
}

export async function readBytes(file: FileHandle, offset: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, offset);
  return buffer.subarray(0, bytesRead);
}

/** MediaInfo, compiled to WebAssembly, seeks to the parts that it needs and reads only those. */
export async function readTracks(file: FileHandle, sizeBytes: number): Promise<Tracks> {
  // An instance reads one file at a time, and its memory never shrinks, so none is kept.
  const mediaInfo = await mediaInfoFactory({ format: 'object' });
  try {
    const { media } = await mediaInfo.analyzeData(sizeBytes, (length, offset) =>
      readBytes(file, offset, length),
    );
    const tracks = media?.track ?? [];
    const sounds = tracks.filter((track) => track['@type'] === 'Audio');
    return {
      general: tracks.find((track) => track['@type'] === 'General'),
      video: tracks.find((track) => track['@type'] === 'Video'),
      audio: sounds.find((track) => track.Default === 'Yes') ?? sounds[0],
    };
  } finally {
    mediaInfo.close();
  }
}
