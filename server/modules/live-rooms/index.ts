export { speak, speakAsHost } from './comments';
export { admitToRoom, defineRoomKind, readRoom, reopenRoom, switchRoom, tellRoom } from './rooms';
export { assertHasStream, playUrlOf, pushOf } from './streams';
export { liveRooms, liveViewers, type LiveRoom } from './tables';
export { listAttendees } from './viewers';
