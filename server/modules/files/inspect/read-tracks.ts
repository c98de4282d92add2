import type { FileHandle } from 'node:fs/promises';
import {
  mediaInfoFactory,
  type AudioTrack,
  type GeneralTrack,
  type Track,
  type VideoTrack,
} from 'mediainfo.js';
import { SECOND_MS } from '@server/runtime/time';
import { measureMp3Ms } from './mp3-duration';
import { isMp4Truncated } from './mp4-boxes';
import { readBytes } from './read-bytes';

export interface Tracks {
  general?: GeneralTrack;
  video?: VideoTrack;
  /** The track that a player would choose. */
  audio?: AudioTrack;
  durationMs: number;
  isTruncated: boolean;
}

export const isMp4 = (general?: GeneralTrack): boolean =>
  general?.Format === 'MPEG-4' || general?.Format === 'QuickTime';

/** MediaInfo, compiled to WebAssembly, seeks to the parts that it needs and reads only those. */
async function analyse(file: FileHandle, sizeBytes: number): Promise<readonly Track[]> {
  // An instance reads one file at a time, and its memory never shrinks, so none is kept.
  const mediaInfo = await mediaInfoFactory({ format: 'object' });
  try {
    const { media } = await mediaInfo.analyzeData(sizeBytes, (length, offset) =>
      readBytes(file, offset, length),
    );
    return media?.track ?? [];
  } finally {
    mediaInfo.close();
  }
}

export async function readTracks(file: FileHandle, sizeBytes: number): Promise<Tracks> {
  const tracks = await analyse(file, sizeBytes);
  const general = tracks.find((track) => track['@type'] === 'General');
  const video = tracks.find((track) => track['@type'] === 'Video');
  const sounds = tracks.filter((track) => track['@type'] === 'Audio');
  const audio = sounds.find((track) => track.Default === 'Yes') ?? sounds[0];

  const seconds = general?.Duration ?? video?.Duration ?? audio?.Duration ?? 0;
  const isMp3 = general?.Format === 'MPEG Audio' && audio?.Format_Profile === 'Layer 3';
  const durationMs = isMp3 ? await measureMp3Ms(file, sizeBytes) : Math.round(seconds * SECOND_MS);
  const isTruncated = isMp4(general)
    ? await isMp4Truncated(file, sizeBytes)
    : general?.extra?.IsTruncated === 'Yes';
  return { general, video, audio, durationMs, isTruncated };
}
