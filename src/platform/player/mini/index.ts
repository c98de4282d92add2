import type { KeepInAddress } from '../types';

export { AudioEngine } from './audio';
export { BackgroundAudioEngine } from './background-audio';
export { EndMarker } from './end-marker';
export { PdfReader } from './pdf-reader';
export { Scrubber } from './scrubber';
export { VideoSurface } from './video';

/** A mini-program's page cannot be reloaded. */
export const keepInAddress: KeepInAddress = () => undefined;

/** The hosts' background players take only files. */
export const playsHlsInBackground: boolean = false;
