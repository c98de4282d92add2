import { readMigrationFiles } from 'drizzle-orm/migrator';
import { OperatorError } from '../errors';
import { packagePath } from '../package-path';
import type { Database } from './database';
import { secureTables } from './row-security';

const CREATE_HISTORY = `
  create schema if not exists drizzle;
  create table if not exists drizzle.migrations (
    position integer primary key,
    hash text not null,
    applied_at timestamptz not null default now()
  )`;

/** Applies the pending migrations and secures their tables in one transaction: all or nothing. */
export async function migrate(database: Database): Promise<void> {
  const migrations = readMigrationFiles({ migrationsFolder: packagePath('server/migrations') });

  await database.transaction(async (connection) => {
    await connection.query(`select pg_advisory_xact_lock(hashtext('migrate'))`);
    await connection.query(CREATE_HISTORY);
    const { rows: applied } = await connection.query<{ hash: string }>(
      'select hash from drizzle.migrations order by position',
    );
    if (applied.some(({ hash }, position) => hash !== migrations[position]?.hash)) {
      throw new OperatorError(
        'The database was written by a newer or different version of Wangxiao. Run that version.',
      );
    }
    if (applied.length === migrations.length) return;

    for (const [position, { sql, hash }] of [...migrations.entries()].slice(applied.length)) {
      for (const statement of sql) await connection.query(statement);
      await connection.query('insert into drizzle.migrations (position, hash) values ($1, $2)', [
        position,
        hash,
      ]);
    }
    await secureTables(connection);
  });
}
