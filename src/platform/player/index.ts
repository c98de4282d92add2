export { ReachEnd as EndMarker } from '../elements/reach-end';
export { keepInAddress } from './web/keep-in-address';
export { AudioEngine, BackgroundAudioEngine, VideoSurface } from './web/media';
export { PdfReader } from './web/pdf-reader';
export { Scrubber } from './web/scrubber';

export const playsHlsInBackground: boolean = true;
