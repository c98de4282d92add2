export { MiniSocket as Socket } from './mini-socket';
