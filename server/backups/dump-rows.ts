import { createWriteStream } from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { Connection, Database } from '@server/runtime/database/database';
import { readHistory } from '@server/runtime/database/migrate';
import { GLOBAL_TABLES } from '@server/runtime/tables';
import { OWNER_ONLY, PLAIN_NOTATION, type Manifest } from './format';
import { keepRoomIn } from './keep-room';

const BATCH_SIZE = 2000;

type Dump = Pick<Manifest, 'migrations' | 'rowCounts' | 'jobs'> & { fileKeys: string[] };

// It asks the database for its tables, since before an upgrade they are not yet the code's.
const TABLES = `select tablename as value from pg_tables where schemaname = 'public' order by 1`;
const UNFINISHED_JOBS = `select data as value from pgboss.job where state not in ('completed', 'cancelled') order by created_on`;

async function selectValues<Value = string>(
  connection: Connection,
  text: string,
): Promise<Value[]> {
  return (await connection.query<{ value: Value }>(text)).rows.map(({ value }) => value);
}

async function* inBatches(connection: Connection, select: string): AsyncGenerator<string[]> {
  await connection.query(`declare dump no scroll cursor for ${select}`);
  for (;;) {
    const batch = await selectValues(connection, `fetch ${BATCH_SIZE} from dump`);
    if (batch.length === 0) break;
    yield batch;
  }
  await connection.query('close dump');
}

/** Row-level security binds the tables' owner too, so each school is read as itself. */
async function* dumpLines(connection: Connection, dump: Dump): AsyncGenerator<string> {
  async function* linesOf(table: string, where = ''): AsyncGenerator<string> {
    for await (const rows of inBatches(
      connection,
      `select stored::text as value from "${table}" as stored ${where}`,
    )) {
      dump.rowCounts[table] = (dump.rowCounts[table] ?? 0) + rows.length;
      yield [{ table }, ...rows].map((line) => `${JSON.stringify(line)}\n`).join('');
    }
  }

  const tables = await selectValues(connection, TABLES);
  const isGlobal = (table: string): boolean => GLOBAL_TABLES.some((name) => name === table);
  for (const table of tables.filter(isGlobal)) yield* linesOf(table);
  for (const school of await selectValues(connection, 'select id as value from schools')) {
    await connection.query(`set local app.school_id = '${school}'`);
    const where = `where school_id = '${school}'`;
    for (const table of tables.filter((name) => !isGlobal(name))) yield* linesOf(table, where);
    for (const hash of await selectValues(
      connection,
      `select distinct sha256 as value from files ${where}`,
    )) {
      dump.fileKeys.push(`${school}/${hash.slice(0, 2)}/${hash}`);
    }
  }
}

/** Writes every row as of one instant. */
export function dumpRows(database: Database, file: string, signal?: AbortSignal): Promise<Dump> {
  const opening = `set transaction isolation level repeatable read, read only; ${PLAIN_NOTATION}`;
  return database.transaction(async (connection) => {
    const dump: Dump = {
      migrations: await readHistory(connection),
      jobs: await selectValues(connection, UNFINISHED_JOBS),
      rowCounts: {},
      fileKeys: [],
    };
    const output = createWriteStream(file, { mode: OWNER_ONLY.file, flush: true });
    await pipeline(
      dumpLines(connection, dump),
      createGzip(),
      keepRoomIn(path.dirname(file)),
      output,
      { signal },
    );
    return dump;
  }, opening);
}
