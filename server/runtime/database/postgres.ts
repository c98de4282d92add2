import type { Duplex } from 'node:stream';
import { drizzle } from 'drizzle-orm/node-postgres';
import { Pool, type Client, type PoolClient } from 'pg';
import type { Logger } from 'pino';
import { errorMessage, OperatorError } from '../errors';
import type { Connection, Database } from './database';
import { ORM_OPTIONS } from './orm-options';

const DEFAULT_POOL_SIZE = 10;
const SIDE_POOL_SIZE = 3;
const EXPRESS_POOL_SIZE = 2;
const CONNECT_TIMEOUT_MS = 10_000;
const KEEP_ALIVE_AFTER_MS = 10_000;
/** A whole line waits for an express transaction, even on a connection that has died unnoticed. */
const EXPRESS_TIME_LIMIT_MS = 10_000;
/** A plan made for an empty table must not outlive the first minute of an exam. */
const PLAN_LIFETIME_MS = 5000;

/**
 * On large tables, JIT spends seconds compiling queries that run in a fraction of one, and starting
 * parallel workers takes longer than most calls. Keep-alives free the locks of an instance that died.
 */
const SESSION_SETTINGS = `set jit = off; set max_parallel_workers_per_gather = 0;
  set tcp_keepalives_idle = 60; set tcp_keepalives_interval = 10`;

/** What is kept for each of the pool's clients. */
const sessions = new WeakMap<PoolClient, { connection: Connection; plannedAtMs: number }>();

function connectionTo(client: Pick<Pool | PoolClient, 'query'>): Connection {
  return {
    orm: drizzle({ client: client as PoolClient, ...ORM_OPTIONS }),
    async query<Row>(text: string, values?: unknown[]) {
      const results = [await client.query(text, values)].flat();
      return { rows: (results.at(-1)?.rows ?? []) as Row[] };
    },
  };
}

const socketOf = (client: PoolClient): Duplex => (client as PoolClient & Client).connection.stream;

/** Statements that are started in one turn of the event loop leave in one packet. */
function gatheringWrites(client: PoolClient): Pick<PoolClient, 'query'> {
  const stream = socketOf(client);
  const query = (...statement: Parameters<PoolClient['query']>): unknown => {
    stream.cork();
    process.nextTick(() => stream.uncork());
    return client.query(...statement);
  };
  return { query: query as PoolClient['query'] };
}

function begin(client: PoolClient, opening: string): [Connection, Promise<unknown>] {
  const session = sessions.get(client) ?? {
    connection: connectionTo(gatheringWrites(client)),
    plannedAtMs: -Infinity,
  };
  sessions.set(client, session);
  const arePlansOld = performance.now() - session.plannedAtMs > PLAN_LIFETIME_MS;
  if (arePlansOld) session.plannedAtMs = performance.now();
  // The opening comes first: an isolation level can no longer be set after a `discard`.
  const begun = session.connection.query(
    `begin; ${opening}; ${arePlansOld ? 'discard plans' : ''}`,
  );
  // Should it fail, every statement behind it fails too, and it is awaited before the commit.
  begun.catch(() => undefined);
  return [session.connection, begun];
}

async function inTransaction<Result>(
  pool: Pool,
  work: (connection: Connection) => Promise<Result>,
  opening = '',
  timeLimitMs?: number,
): Promise<Result> {
  const client = await pool.connect();
  const cutOff = timeLimitMs && setTimeout(() => socketOf(client).destroy(), timeLimitMs);
  const [connection, begun] = begin(client, opening);
  let isBroken = false;
  try {
    const result = await work(connection);
    await begun;
    const { command } = await client.query('commit');
    // PostgreSQL answers a commit with a quiet rollback when a statement failed and was caught.
    if (command !== 'COMMIT') throw new Error('The transaction had failed before its commit');
    return result;
  } catch (error) {
    await client.query('rollback').catch(() => (isBroken = true));
    // If the opening failed, the work's own error says only that the transaction is aborted.
    await begun;
    throw error;
  } finally {
    clearTimeout(cutOff);
    client.release(isBroken);
  }
}

function openPool(url: string, max: number, log: Logger): Pool {
  const pool = new Pool({
    connectionString: url,
    max,
    pipeline: true,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    // Without it, a statement sent to a host that then loses power would wait for ever.
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_AFTER_MS,
  });
  // A lost connection is also emitted as an event, which ends the process if nobody listens.
  const logLoss = (error: Error): void => log.warn(`Lost a database connection: ${error.message}`);
  pool.on('connect', (client) => {
    client.on('error', logLoss);
    client.query(SESSION_SETTINGS).catch(logLoss);
  });
  return pool.on('error', logLoss);
}

export async function openPostgresDatabase(
  url: string,
  log: Logger,
  poolSize = DEFAULT_POOL_SIZE,
): Promise<Database> {
  const pool = openPool(url, poolSize, log);
  // Finding a request's school, or telling other instances, must not queue behind a crowd.
  const sidePool = openPool(url, SIDE_POOL_SIZE, log);
  const expressPool = openPool(url, EXPRESS_POOL_SIZE, log);
  async function close(): Promise<void> {
    await Promise.all([pool, sidePool, expressPool].map((one) => one.end()));
  }

  try {
    await sidePool.query('select 1');
  } catch (error) {
    await close();
    throw new OperatorError(`Cannot reach the database in DATABASE_URL: ${errorMessage(error)}`);
  }

  return {
    ...connectionTo(sidePool),
    kind: 'postgres',
    url,
    transaction: (work, opening, lane) =>
      lane === 'express'
        ? inTransaction(expressPool, work, opening, EXPRESS_TIME_LIMIT_MS)
        : inTransaction(pool, work, opening),
    exclusively: (name, work) =>
      inTransaction(pool, async (lock) => {
        await lock.query('select pg_advisory_xact_lock(hashtext($1))', [name]);
        return work();
      }),
    close,
  };
}
