import { drizzle } from 'drizzle-orm/node-postgres';
import { Pool, type PoolClient } from 'pg';
import type { Logger } from 'pino';
import { errorMessage, OperatorError } from '../errors';
import { ORM_OPTIONS, type Connection, type Database } from './database';

const POOL_SIZE = 10;
const CONNECT_TIMEOUT_MS = 10_000;

function connectionTo(client: Pool | PoolClient): Connection {
  return {
    orm: drizzle({ client, ...ORM_OPTIONS }),
    async query<Row>(text: string, values?: unknown[]) {
      const results = [await client.query(text, values)].flat();
      return { rows: (results.at(-1)?.rows ?? []) as Row[] };
    },
  };
}

async function inTransaction<Result>(
  pool: Pool,
  work: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  const client = await pool.connect();
  let isBroken = false;
  try {
    await client.query('begin');
    const result = await work(connectionTo(client));
    const { command } = await client.query('commit');
    // PostgreSQL answers a commit with a quiet rollback when a statement failed and was caught.
    if (command !== 'COMMIT') throw new Error('The transaction had failed before its commit');
    return result;
  } catch (error) {
    await client.query('rollback').catch(() => (isBroken = true));
    throw error;
  } finally {
    client.release(isBroken);
  }
}

export async function openPostgresDatabase(url: string, log: Logger): Promise<Database> {
  const pool = new Pool({
    connectionString: url,
    max: POOL_SIZE,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  });
  // A lost connection is also emitted as an event, which ends the process if nobody listens.
  const logLoss = (error: Error): void => log.warn(`Lost a database connection: ${error.message}`);
  pool.on('connect', (client) => client.on('error', logLoss));
  pool.on('error', logLoss);

  try {
    await pool.query('select 1');
  } catch (error) {
    await pool.end();
    throw new OperatorError(`Cannot reach the database in DATABASE_URL: ${errorMessage(error)}`);
  }

  return {
    ...connectionTo(pool),
    kind: 'postgres',
    url,
    transaction: (work) => inTransaction(pool, work),
    exclusively: (name, work) =>
      inTransaction(pool, async (lock) => {
        await lock.query('select pg_advisory_xact_lock(hashtext($1))', [name]);
        return work();
      }),
    close: () => pool.end(),
  };
}
