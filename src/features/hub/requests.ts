import type { HubConnection } from '@microsoft/signalr';
import { useHubRequests, type HubRoom } from '@app/lib/hub-messages';

export function deliver(target: string, payload: unknown): void {
  for (const listener of useHubRequests.getState().listeners) {
    if (listener.target === target) listener.handler(payload);
  }
}

const isAmong = (rooms: HubRoom[], { kind, id }: HubRoom): boolean =>
  rooms.some((room) => room.kind === kind && room.id === id);

/** Keeps an open connection's listeners and rooms as the screens want them, until told to stop. */
export function followRequests(connection: HubConnection): () => void {
  const targets = new Set<string>();
  let joined: HubRoom[] = [];

  function tellServer(method: 'joinRoom' | 'leaveRoom', { kind, id }: HubRoom): void {
    connection
      .invoke(method, kind, id)
      .catch((error: unknown) => console.warn(`The hub's ${method} failed`, error));
  }

  function catchUp(): void {
    const { listeners, rooms } = useHubRequests.getState();
    for (const { target } of listeners) {
      if (!targets.has(target)) connection.on(target, (payload) => deliver(target, payload));
      targets.add(target);
    }
    for (const room of joined) if (!isAmong(rooms, room)) tellServer('leaveRoom', room);
    for (const room of rooms) if (!isAmong(joined, room)) tellServer('joinRoom', room);
    joined = rooms;
  }

  catchUp();
  return useHubRequests.subscribe(catchUp);
}
