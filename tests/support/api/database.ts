import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { embeddedDatabase } from '@server/runtime/database/embedded';
import { openPostgresDatabase } from '@server/runtime/database/postgres';
import { administerPostgres, postgresUrl, TEMPLATE_VARIABLE, urlOfDatabase } from './template';

/** A migrated, empty database of one test file's own. Closing it also removes it. */
export async function openTestDatabase(log, dumpFile?: string) {
  const template = process.env[TEMPLATE_VARIABLE];
  if (!postgresUrl) {
    const loadDataDir = new Blob([fs.readFileSync(dumpFile ?? template)]);
    const client = await PGlite.create({ loadDataDir });
    return { ...embeddedDatabase(client), dump: () => client.dumpDataDir('none') };
  }

  const name = `wangxiao_test_${randomUUID().replaceAll('-', '')}`;
  await administerPostgres(`create database ${name} template ${template}`);
  const database = await openPostgresDatabase(urlOfDatabase(name), log);
  return {
    ...database,
    async close() {
      await database.close();
      await administerPostgres(`drop database ${name}`);
    },
  };
}
