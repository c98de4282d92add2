import { Client } from 'pg';
import { z } from 'zod';

/** Every test database is set up with this key. */
export const TEST_SECRET_KEY = 'a key for tests and for nothing else';

/** What global setup hands to the workers: a PGlite dump's path, or a template database's name. */
export const TEMPLATE_VARIABLE = 'WANGXIAO_TEST_TEMPLATE';

export const postgresUrl = process.env.TEST_DATABASE_URL;

export function urlOfDatabase(name: string) {
  return Object.assign(new URL(z.string().parse(postgresUrl)), { pathname: name }).href;
}

export async function administerPostgres(statement: string) {
  const client = new Client(postgresUrl);
  await client.connect();
  try {
    await client.query(statement);
  } finally {
    await client.end();
  }
}

/**
 * Ends the tests' own connections to it first. `with (force)` would also try to end autovacuum's,
 * which only a superuser may, whereas a plain drop sends autovacuum away by itself.
 */
export async function dropDatabase(name: string) {
  await administerPostgres(`select pg_terminate_backend(pid) from pg_stat_activity
    where datname = '${name}' and usename = current_user`);
  await administerPostgres(`drop database ${name}`);
}
