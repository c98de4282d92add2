import type { SocketConstructor } from './types';

export const Socket: SocketConstructor = WebSocket;
