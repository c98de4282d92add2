import fs from 'node:fs/promises';
import path from 'node:path';
import { PGlite, type Transaction } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { ORM_OPTIONS, type Connection, type Database } from './database';

function connectionTo(client: PGlite | Transaction): Connection {
  return {
    // Drizzle only calls `query`, which a transaction has too.
    orm: drizzle({ client: client as PGlite, ...ORM_OPTIONS }),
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
    transaction: (work) => client.transaction((transaction) => work(connectionTo(transaction))),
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
