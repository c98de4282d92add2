import { readMigrationFiles } from 'drizzle-orm/migrator';
import { OperatorError } from '../errors';
import { packagePath } from '../package-path';
import type { Connection, Database } from './database';
import { secureTables, unforceTables } from './row-security';

export interface Migration {
  sql: string[];
  hash: string;
}

const CREATE_HISTORY = `
  create schema if not exists drizzle;
  create table if not exists drizzle.migrations (
    position integer primary key,
    hash text not null,
    applied_at timestamptz not null default now()
  )`;

export const knownMigrations = (): Migration[] =>
  readMigrationFiles({ migrationsFolder: packagePath('server/migrations') });

/** The hashes of the migrations that a database has had. None for an empty one. */
export async function readHistory(connection: Connection): Promise<string[]> {
  const found = await connection.query(
    `select 1 where to_regclass('drizzle.migrations') is not null`,
  );
  if (found.rows.length === 0) return [];
  const { rows } = await connection.query<{ hash: string }>(
    'select hash from drizzle.migrations order by position',
  );
  return rows.map(({ hash }) => hash);
}

/** `subject` names what has this history, for the refusal. */
export function assertKnown(history: string[], migrations: Migration[], subject: string): void {
  if (history.every((hash, position) => hash === migrations[position]?.hash)) return;
  throw new OperatorError(
    `${subject} was written by a newer or different version of Wangxiao. Run that version.`,
  );
}

/** Holds off every other instance's migrating until the transaction ends. */
export async function lockMigrations(connection: Connection): Promise<void> {
  await connection.query(`select pg_advisory_xact_lock(hashtext('migrate'))`);
}

/** Applies those from `first` on. Their tables still need `secureTables`. */
export async function applyMigrations(
  connection: Connection,
  migrations: Migration[],
  first: number,
): Promise<void> {
  await connection.query(CREATE_HISTORY);
  for (const [position, { sql, hash }] of [...migrations.entries()].slice(first)) {
    for (const statement of sql) await connection.query(statement);
    await connection.query('insert into drizzle.migrations (position, hash) values ($1, $2)', [
      position,
      hash,
    ]);
  }
}

/** Applies the pending migrations and secures their tables in one transaction: all or nothing. */
export async function migrate(database: Database, migrations = knownMigrations()): Promise<void> {
  await database.transaction(async (connection) => {
    await lockMigrations(connection);
    const history = await readHistory(connection);
    assertKnown(history, migrations, 'The database');
    if (history.length === migrations.length) return;

    await unforceTables(connection);
    await applyMigrations(connection, migrations, history.length);
    await secureTables(connection);
  });
}
