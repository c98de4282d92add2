export { ReachEnd as EndMarker } from '../elements/reach-end';
export { keepInAddress } from './web/keep-in-address';
export { AudioEngine, VideoSurface } from './web/media';
export { PdfReader } from './web/pdf-reader';
export { postOnClose } from './web/post-on-close';
export { Scrubber } from './web/scrubber';
