import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Client } from 'pg';
import type { Logger } from 'pino';
import type { Database } from '../database/database';
import { errorMessage } from '../errors';

const CHANNEL = 'wangxiao_bus';
/** A notification holds 8,000 bytes, our header included. */
const PART_BYTES = 7800;
const RETRY_MS = 1000;
const PROBE_EVERY_MS = 30_000;
const TIMEOUT_MS = 10_000;

interface Receiver<Message> {
  onMessage(message: Message): void;
  onGap(): void;
}

/** Carries messages to the other instances by NOTIFY, and hears theirs by LISTEN. */
export class PostgresLink<Message> {
  readonly #instanceId = randomUUID();
  #outbox: Message[] = [];
  #sending?: Promise<void>;
  #listening?: Promise<void>;
  #client?: Client;
  #timer?: NodeJS.Timeout;
  #received = '';
  #isClosed = false;

  constructor(
    private readonly database: Database,
    private readonly log: Logger,
    private readonly receiver: Receiver<Message>,
  ) {}

  send(message: Message): void {
    this.#outbox.push(message);
    this.#sending ??= this.#emptyOutbox();
  }

  /** Resolves after the first attempt. A failed one is repeated in the background. */
  listen(): Promise<void> {
    return (this.#listening ??= this.#connect({ isAfterGap: false }));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([this.#sending, this.#listening]);
    clearTimeout(this.#timer);
    await this.#client?.end();
  }

  /** NOTIFY makes commits queue up, so whatever gathers during one statement goes in the next. */
  async #emptyOutbox(): Promise<void> {
    await nextTurn();
    while (this.#outbox.length > 0) {
      const batch = this.#outbox;
      this.#outbox = [];
      try {
        await this.database.query('select pg_notify($1, part) from unnest($2::text[]) as part', [
          CHANNEL,
          this.#partsOf(batch),
        ]);
      } catch (error) {
        this.log.warn(`Could not tell the other instances: ${errorMessage(error)}`);
      }
    }
    this.#sending = undefined;
  }

  /** One statement's notifications arrive together and in order, so each only counts those to come. */
  #partsOf(batch: Message[]): string[] {
    const text = Buffer.from(JSON.stringify(batch)).toString('base64');
    const count = Math.ceil(text.length / PART_BYTES);
    return Array.from({ length: count }, (_, index) => {
      const part = text.slice(index * PART_BYTES, (index + 1) * PART_BYTES);
      return `${this.#instanceId} ${count - index - 1} ${part}`;
    });
  }

  #receive(notification: string): void {
    const [sender, partsToCome, part = ''] = notification.split(' ');
    if (sender === this.#instanceId) return;
    this.#received += part;
    if (Number(partsToCome) > 0) return;

    const text = Buffer.from(this.#received, 'base64').toString();
    this.#received = '';
    try {
      for (const message of JSON.parse(text) as Message[]) this.receiver.onMessage(message);
    } catch {
      this.log.warn(`Ignored a notification on ${CHANNEL} that no instance wrote`);
    }
  }

  async #connect({ isAfterGap }: { isAfterGap: boolean }): Promise<void> {
    const client = new Client({
      connectionString: this.database.url,
      application_name: CHANNEL,
      connectionTimeoutMillis: TIMEOUT_MS,
      query_timeout: TIMEOUT_MS,
    });
    this.#client = client;
    this.#received = '';
    client.on('error', (error) => this.#replace(client, error));
    client.on('notification', ({ payload = '' }) => this.#receive(payload));
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
    } catch (error) {
      return this.#replace(client, error);
    }
    // A connection that only listens would never notice that the network has dropped it.
    this.#timer = setInterval(() => {
      client.query('select 1').catch((error: unknown) => this.#replace(client, error));
    }, PROBE_EVERY_MS);
    if (isAfterGap) this.receiver.onGap();
  }

  #replace(client: Client, cause: unknown): void {
    if (this.#isClosed || client !== this.#client) return;
    this.log.warn(`Cannot hear the other instances, retrying: ${errorMessage(cause)}`);
    this.#client = undefined;
    void client.end();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (!this.#isClosed) this.#listening = this.#connect({ isAfterGap: true });
    }, RETRY_MS);
  }
}
