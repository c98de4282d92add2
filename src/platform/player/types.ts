import type { Ref } from 'react';

/** What to play. A new object makes the player load it afresh. */
export interface MediaSource {
  url: string;
  isHls: boolean;
  startMs: number;
  /** A browser may refuse, and then waits for a tap. */
  autoplay: boolean;
  /** Rises with each load of one lesson. */
  attempt: number;
}

export interface MediaEvents {
  onPlay(): void;
  onPause(): void;
  /** Several times a second. The duration is 0 while it is unknown. */
  onTime(positionMs: number, durationMs: number): void;
  /** The playhead was moved by hand. Not every platform tells. */
  onSeek(positionMs: number): void;
  onWaiting(): void;
  onEnded(): void;
  onError(): void;
  /** The speed was changed in the browser's own controls. */
  onSpeed(speed: number): void;
}

export interface MediaControls {
  play(): void;
  pause(): void;
  seek(positionMs: number): void;
  exitFullscreen(): void;
}

export interface AudioProps {
  source: MediaSource;
  speed: number;
  /** Must keep its identity between renders. */
  events: MediaEvents;
  controlsRef: Ref<MediaControls>;
}

export interface VideoProps extends AudioProps {
  title: string;
  posterUrl?: string;
  className?: string;
  /** Moves over the picture, in full screen too. */
  watermark?: string | null;
  /** Without controls, and loading ahead of being played. */
  isBare?: boolean;
}

/** What the lock screen says of the sound. */
export interface NowPlaying {
  source: MediaSource;
  title: string;
  album: string;
  posterUrl?: string;
}

export type BackgroundAudioProps = AudioProps & NowPlaying;

export interface ScrubberProps {
  positionMs: number;
  durationMs: number;
  /** While the thumb is held. */
  onDrag(positionMs: number): void;
  onRelease(positionMs: number): void;
}

export interface PdfProps {
  /** Gives an address that has not expired. */
  getUrl(): Promise<string>;
  /** The last page came into view, or the file went to a viewer that we cannot see into. */
  onReachEnd?(): void;
  /** The person came back from such a viewer. */
  onReadElsewhere?(durationMs: number): void;
}

/** Makes a reload open the page with this parameter, or for null without it. Opens nothing now. */
export type KeepInAddress = (name: string, value: string | null) => void;
