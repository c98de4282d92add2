import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { HubConnectionBuilder, LogLevel } from '@microsoft/signalr';
import { WebSocket } from 'ws';

const PATIENCE_MS = 20_000;
const TARGETS = ['OffLine', 'PushBack', 'news'];

export const HUB_PATH = '/consumer-messasing-hub';

export async function until(isSo: () => unknown) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await isSo())) {
    if (Date.now() > deadline) throw new Error(`Never came true: ${isSo}`);
    await sleep(20);
  }
}

/** Connects one of a test school's callers with the official client, and notes what it is sent. */
export async function connectToHub(origin: string, caller, options = {}) {
  const connection = new HubConnectionBuilder()
    .withUrl(origin + HUB_PATH, { headers: await caller.headers(), ...options })
    .configureLogging(LogLevel.None)
    .build();
  const received = [];
  for (const target of TARGETS) connection.on(target, (data) => void received.push([target, data]));
  const closed = new Promise<string | undefined>((resolve) =>
    connection.onclose((error) => resolve(error?.message)),
  );
  await connection.start();
  const identity = await connection.invoke('initialization');
  /** What has arrived, once this instance has dealt with everything that it already knows of. */
  const receivedSoFar = () => connection.invoke('initialization').then(() => received);
  return { connection, identity, received, receivedSoFar, closed };
}

/** A bare socket, for what the official client would never do. A refusal throws its status. */
export async function openSocket(origin: string, query: Record<string, string>, options = {}) {
  const socket = new WebSocket(`${origin}${HUB_PATH}?${new URLSearchParams(query)}`, options);
  const records = [];
  socket.on('message', (frame) => records.push(JSON.parse(String(frame).slice(0, -1))));
  const closed = new Promise<number>((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  const send = (...messages) =>
    socket.send(messages.map((message) => `${JSON.stringify(message)}\x1e`).join(''));
  return { socket, records, closed, send };
}
