import { currentRuntime, currentSchool, currentUnit, transaction } from '../context';

/** Work that runs after the transaction that caused it, at least once: it must be idempotent. */
export interface Job {
  /** Stored with each queued job, so a released name never changes. */
  name: string;
  /** The event that queues it, if any. */
  event?: string;
  run(payload: unknown): Promise<void>;
}

export interface DomainEvent<Payload> {
  name: string;
  /** Queues every listener, inside the current transaction. The payload travels as JSON. */
  publish(payload: Payload): void;
}

/** Work that runs for each school at intervals, such as acting on rows whose `dueAt` has passed. */
export interface Sweep {
  name: string;
  everyMs: number;
  /** Opens its own transactions. Several instances may run it at once. */
  run(): Promise<void>;
}

function enqueue(name: string, payload: unknown): void {
  currentUnit().jobs.push({ name, schoolId: currentSchool().id, payload });
}

/** A job that opens its own transactions, so it may call an outside service between them. */
export function defineJob<Payload>(
  name: string,
  run: (payload: Payload) => Promise<void>,
): Job & { enqueue(payload: Payload): void } {
  return { name, run, enqueue: (payload) => enqueue(name, payload) };
}

export function defineEvent<Payload>(name: string): DomainEvent<Payload> {
  return {
    name,
    publish(payload) {
      for (const listener of currentRuntime().listeners.get(name) ?? []) enqueue(listener, payload);
    },
  };
}

/** A job that handles an event in one transaction. */
export function listenTo<Payload>(
  event: DomainEvent<Payload>,
  name: string,
  handle: (payload: Payload) => Promise<void>,
): Job {
  return { name, event: event.name, run: (payload: Payload) => transaction(() => handle(payload)) };
}
