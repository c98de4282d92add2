import type { Logger } from 'pino';
import type { Database } from '../database/database';
import type { PostgresLink } from './postgres-link';

export interface Subscriber<Message> {
  onMessage(message: Message): void;
  /** Messages from other instances may have been missed. */
  onGap(): void;
}

interface Parcel {
  topic: string;
  message: unknown;
}

/**
 * Tells every instance, this one included, what has just happened. A message arrives at most once;
 * what must not be lost belongs in a table or a job.
 */
export class Bus {
  readonly #subscribers = new Map<Subscriber<unknown>, string>();
  readonly #log: Logger;
  /** The embedded database has one process, and so nobody else to tell. */
  #link?: PostgresLink<Parcel>;

  private constructor(log: Logger) {
    this.#log = log;
  }

  static async open(database: Database, log: Logger): Promise<Bus> {
    const bus = new Bus(log);
    if (database.url) {
      const { PostgresLink } = await import('./postgres-link');
      bus.#link = new PostgresLink<Parcel>(database, log, {
        onMessage: (parcel) => bus.#deliver(parcel),
        onGap: () => bus.#subscribers.forEach((_topic, subscriber) => subscriber.onGap()),
      });
    }
    return bus;
  }

  /** `message` must survive JSON. */
  publish(topic: string, message: unknown): void {
    this.#deliver({ topic, message });
    this.#link?.send({ topic, message });
  }

  /** Gives the way to unsubscribe. */
  async subscribe<Message>(topic: string, subscriber: Subscriber<Message>): Promise<() => void> {
    this.#subscribers.set(subscriber, topic);
    await this.#link?.listen();
    return () => void this.#subscribers.delete(subscriber);
  }

  /** Sends what is still waiting first. */
  async close(): Promise<void> {
    await this.#link?.close();
  }

  #deliver({ topic, message }: Parcel): void {
    for (const [subscriber, wantedTopic] of this.#subscribers) {
      try {
        if (wantedTopic === topic) subscriber.onMessage(message);
      } catch (error) {
        // The publisher has committed by now, and must not be told that it failed.
        this.#log.error({ err: error, topic }, 'A bus subscriber failed');
      }
    }
  }
}
