import { storedValue } from '@app/lib/stored-value';

/** Those that all three platforms play. The server believes nothing faster than the last. */
export const SPEEDS = [0.5, 1, 1.25, 1.5, 2];

export const playbackSpeed = storedValue('playbackSpeed', 1);

export const speedText = (speed: number): string =>
  `${Number.isInteger(speed) ? speed.toFixed(1) : speed}x`;
