import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { Client } from 'pg';
import { listFiles } from '../../../scripts/lib/project';
import { administerPostgres, dropDatabase, postgresUrl, urlOfDatabase } from '../api/template';

/** An empty installation: on `TEST_DATABASE_URL`'s PostgreSQL if there is one. Call `remove` afterwards. */
export async function emptyInstallation() {
  const DATA_DIR = fs.mkdtempSync(path.join(os.tmpdir(), 'wangxiao-'));
  const database = `wangxiao_test_${randomUUID().replaceAll('-', '')}`;
  if (postgresUrl) await administerPostgres(`create database ${database}`);
  return {
    settings: { DATA_DIR, ...(postgresUrl && { DATABASE_URL: urlOfDatabase(database) }) },
    async remove() {
      if (postgresUrl) await dropDatabase(database);
      fs.rmSync(DATA_DIR, { recursive: true });
    },
  };
}

async function openDatabase({ DATA_DIR, DATABASE_URL }) {
  if (!DATABASE_URL) return PGlite.create(path.join(DATA_DIR, 'database'));
  const client = new Client(DATABASE_URL);
  await client.connect();
  return { query: (text) => client.query(text), close: () => client.end() };
}

/** Every table's rows and every file's bytes of a stopped installation, read with none of the product's code. */
export async function contentsOf(settings) {
  const database = await openDatabase(settings);
  const select = async (text) => (await database.query(text)).rows.map(({ value }) => value);
  const tables = {};
  await select(`set timezone = 'UTC'`);
  const names = await select(
    `select tablename as value from pg_tables where schemaname = 'public'`,
  );
  // An owner sees one school at a time, and PGlite's superuser all of them each time.
  for (const school of await select('select id as value from schools')) {
    await select(`set app.school_id = '${school}'`);
    for (const name of names) {
      const rows = await select(`select to_jsonb(stored)::text as value from "${name}" as stored`);
      tables[name] = [...new Set([...(tables[name] ?? []), ...rows])].sort();
    }
  }
  await database.close();

  const store = path.join(settings.DATA_DIR, 'files');
  const files = listFiles(store).map((file) => [
    path.relative(store, file),
    fs.readFileSync(file).toString('base64'),
  ]);
  return { tables, files: Object.fromEntries(files) };
}

/** Stops a product, backs it up, restores it elsewhere, and gives what both then hold. */
export async function backUpAndRestore(product) {
  await product.stop();
  const target = await emptyInstallation();
  try {
    const { folder } = JSON.parse((await product.cli(['backup', '--json'])).stdout);
    const { exitCode, stderr } = await product.cli(['restore', folder], target.settings);
    if (exitCode !== 0) throw new Error(stderr);
    return {
      original: await contentsOf({ DATA_DIR: product.dataDir }),
      restored: await contentsOf(target.settings),
    };
  } finally {
    await target.remove();
  }
}
