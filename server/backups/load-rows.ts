import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import type { Connection } from '@server/runtime/database/database';
import { errorCode, errorMessage, OperatorError } from '@server/runtime/errors';
import { PLAIN_NOTATION, type Manifest } from './format';

const BATCH_SIZE = 2000;

const FOREIGN_KEYS = `
  select format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
    format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as add
  from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace`;

const COUNTERS = `
  select format('select setval(pg_get_serial_sequence(%L, %L), max(%I)) from %I',
    table_name, column_name, column_name, table_name) as advance
  from information_schema.columns where table_schema = 'public' and is_identity = 'YES'`;

/** Not `readline`, which also ends a line at a character that people's text may hold. */
async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of chunks) {
    const lines = (rest + chunk).split('\n');
    rest = lines.pop() ?? '';
    yield* lines;
  }
}

async function insertAll(
  connection: Connection,
  chunks: AsyncIterable<string>,
): Promise<Manifest['rowCounts']> {
  const counts: Manifest['rowCounts'] = {};
  let table = '';
  let rows: string[] = [];

  async function insertGathered(): Promise<void> {
    if (rows.length === 0) return;
    if (!/^\w+$/.test(table)) throw new OperatorError(`The backup names no table: ${table}`);
    const given = `unnest($1::text[]::public."${table}"[])`;
    await connection.query(
      `insert into "${table}" overriding system value select * from ${given}`,
      [rows],
    );
    counts[table] = (counts[table] ?? 0) + rows.length;
    rows = [];
  }

  for await (const line of linesOf(chunks)) {
    const entry = JSON.parse(line) as string | { table: string };
    if (typeof entry !== 'string' || rows.length === BATCH_SIZE) await insertGathered();
    if (typeof entry === 'string') rows.push(entry);
    else table = entry.table;
  }
  await insertGathered();
  return counts;
}

/** Fills empty tables that are not yet under row-level security. Gives the rows of each. */
export async function loadRows(
  connection: Connection,
  file: string,
): Promise<Manifest['rowCounts']> {
  await connection.query(PLAIN_NOTATION);
  // Tables refer to each other in circles. Adding the keys back checks every row.
  const { rows: keys } = await connection.query<{ drop: string; add: string }>(FOREIGN_KEYS);
  await connection.query(keys.map(({ drop }) => drop).join(';'));
  const counts = await pipeline(
    createReadStream(file),
    // Decoded as a stream, since a character may straddle two chunks.
    createGunzip().setEncoding('utf8'),
    (chunks) => insertAll(connection, chunks as AsyncIterable<string>),
  ).catch((error: unknown) => {
    const isUnreadable =
      error instanceof SyntaxError || /^(Z_|ENOENT)/.test(errorCode(error) ?? '');
    throw isUnreadable ? new OperatorError(`${file} is damaged: ${errorMessage(error)}`) : error;
  });
  await connection.query(keys.map(({ add }) => add).join(';'));
  for (const { advance } of (await connection.query<{ advance: string }>(COUNTERS)).rows)
    await connection.query(advance);
  return counts;
}
