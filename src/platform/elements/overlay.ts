export { Overlay } from './web/overlay';
