/** Opens a WebSocket, as the browser's constructor does. */
export type SocketConstructor = new (url: string) => object;
