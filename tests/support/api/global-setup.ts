import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { pino } from 'pino';
// Jest resolves no import aliases during global setup.
import { embeddedDatabase } from '../../../server/runtime/database/embedded';
import { migrate } from '../../../server/runtime/database/migrate';
import { openPostgresDatabase } from '../../../server/runtime/database/postgres';
import { JobQueue } from '../../../server/runtime/jobs/queue';
import { packagePath } from '../../../server/runtime/package-path';
import { administerPostgres, postgresUrl, TEMPLATE_VARIABLE, urlOfDatabase } from './template';

async function prepare(database) {
  await migrate(database);
  await (await JobQueue.open(database)).close();
}

/** Changes whenever anything that shapes an empty database does. */
function schemaHash() {
  const hash = createHash('sha256');
  for (const folder of ['server/migrations', 'server/runtime/database', 'server/runtime/jobs']) {
    for (const entry of fs.readdirSync(packagePath(folder), { withFileTypes: true })) {
      if (entry.isFile()) hash.update(fs.readFileSync(packagePath(folder, entry.name)));
    }
  }
  for (const name of ['@electric-sql/pglite', 'pg-boss']) {
    hash.update(fs.readFileSync(packagePath('node_modules', name, 'package.json')));
  }
  return hash.digest('hex').slice(0, 16);
}

async function embeddedTemplate() {
  const file = packagePath('.cache/test-databases', `${schemaHash()}.tar`);
  if (fs.existsSync(file)) return file;

  const client = await PGlite.create();
  await prepare(embeddedDatabase(client));
  const dump = await client.dumpDataDir('none');
  await client.close();

  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(`${file}.${process.pid}`, Buffer.from(await dump.arrayBuffer()));
  fs.renameSync(`${file}.${process.pid}`, file);
  return file;
}

async function postgresTemplate() {
  const name = `wangxiao_template_${schemaHash()}`;
  await administerPostgres(`create database ${name}`).catch((error) => {
    const alreadyExists = error.code === '42P04';
    if (!alreadyExists) throw error;
  });
  const database = await openPostgresDatabase(urlOfDatabase(name), pino({ level: 'silent' }));
  await prepare(database);
  await database.close();
  return name;
}

/** Migrates once. Each test file then starts from a copy. */
export default async function globalSetup() {
  process.env[TEMPLATE_VARIABLE] = await (postgresUrl ? postgresTemplate() : embeddedTemplate());
}
