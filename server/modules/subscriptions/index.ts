export { queueSubscribeMessages } from './queueing';
