import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

export type Orm = PgDatabase<PgQueryResultHKT>;

export interface Connection {
  orm: Orm;
  /** Without `values`, the text may hold several statements. */
  query<Row = unknown>(text: string, values?: unknown[]): Promise<{ rows: Row[] }>;
}

/** On a server, `express` has connections of its own, and so does not queue behind a crowd. */
export type Lane = 'usual' | 'express';

/** PGlite or a PostgreSQL server, behind one interface. */
export interface Database extends Connection {
  kind: 'embedded' | 'postgres';
  /** A server's address, for work that needs a connection outside the pool. */
  url?: string;
  /** `opening` is SQL that runs first, without a round trip of its own. */
  transaction<Result>(
    work: (connection: Connection) => Promise<Result>,
    opening?: string,
    lane?: Lane,
  ): Promise<Result>;
  /** Runs `work` while no other instance runs work of the same name. */
  exclusively<Result>(name: string, work: () => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}
