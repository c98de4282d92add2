import { create } from 'zustand';

interface HubListener {
  target: string;
  handler(payload: unknown): void;
}

export interface HubRoom {
  kind: string;
  id: string;
}

/** What screens want from the hub. The client is loaded later, and follows this. */
export const useHubRequests = create(() => ({
  listeners: [] as HubListener[],
  rooms: [] as HubRoom[],
  holdCount: 0,
}));

/**
 * Calls `handler` with each message for `target`, until the returned function is called. Messages
 * are lost while the link is down; `initialization` comes with each new link, as a cue to refetch.
 */
export function onHubMessage<Payload>(
  target: string,
  handler: (payload: Payload) => void,
): () => void {
  const listener: HubListener = { target, handler };
  useHubRequests.setState(({ listeners }) => ({ listeners: [...listeners, listener] }));
  return () =>
    useHubRequests.setState(({ listeners }) => ({
      listeners: listeners.filter((other) => other !== listener),
    }));
}

/** Stays in a room, across reconnects, until the returned function is called. Connects a guest too. */
export function joinHubRoom(kind: string, id: string): () => void {
  const room = { kind, id };
  useHubRequests.setState(({ rooms }) => ({ rooms: [...rooms, room] }));
  return () =>
    useHubRequests.setState(({ rooms }) => ({ rooms: rooms.filter((other) => other !== room) }));
}

/** Connects a guest, who has messages of their own to hear, until the returned function is called. */
export function holdHub(): () => void {
  const change = (step: number): void =>
    useHubRequests.setState(({ holdCount }) => ({ holdCount: holdCount + step }));
  change(1);
  return () => change(-1);
}
