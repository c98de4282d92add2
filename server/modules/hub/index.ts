export { pushToRoom, pushToUser, type Room } from '@server/runtime/hub/push';
export { farewell, nameOf } from './rules';
