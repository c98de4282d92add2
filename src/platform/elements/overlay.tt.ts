export { Overlay } from './mini/overlay';
