import fs from 'node:fs/promises';
import path from 'node:path';
import { PGlite, type Transaction } from '@electric-sql/pglite';
import { PgDialect } from 'drizzle-orm/pg-core';
import { PgliteDatabase, PgliteSession } from 'drizzle-orm/pglite';
import { giveWayIfOverdue } from '../give-way';
import type { Connection, Database } from './database';
import { ORM_OPTIONS } from './orm-options';

/** Shared by all transactions, since it remembers the SQL name of each column. */
const dialect = new PgDialect(ORM_OPTIONS);

function connectionTo(client: PGlite | Transaction): Connection {
  const session = new PgliteSession(client, dialect, undefined, ORM_OPTIONS);
  return {
    orm: new PgliteDatabase(dialect, session, undefined),
    async query<Row>(text: string, values?: unknown[]) {
      if (values) return client.query<Row>(text, values);
      const results = await client.exec(text);
      return { rows: (results.at(-1)?.rows ?? []) as Row[] };
    },
  };
}

export function embeddedDatabase(client: PGlite): Database {
  return {
    ...connectionTo(client),
    kind: 'embedded',
    async transaction(work, opening) {
      // A run of jobs would otherwise keep every request waiting until its end.
      await giveWayIfOverdue();
      return client.transaction(async (transaction) => {
        if (opening) await transaction.exec(opening);
        return work(connectionTo(transaction));
      });
    },
    exclusively: (_name, work) => work(),
    close: () => client.close(),
  };
}

/** Builds the cluster beside its final place, so that a kill during the first start harms nothing. */
async function createCluster(directory: string): Promise<void> {
  const draft = `${directory}.new`;
  await fs.rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await fs.rename(draft, directory);
}

/** The caller must hold the data folder's lock: two processes on one cluster lose data. */
export async function openEmbeddedDatabase(dataDir: string): Promise<Database> {
  const directory = path.join(dataDir, 'database');
  const exists = (await fs.readdir(dataDir)).includes('database');
  if (!exists) await createCluster(directory);
  return embeddedDatabase(await PGlite.create(directory));
}
