import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

export type Orm = PgDatabase<PgQueryResultHKT>;

export interface Connection {
  orm: Orm;
  /** Without `values`, the text may hold several statements. */
  query<Row = unknown>(text: string, values?: unknown[]): Promise<{ rows: Row[] }>;
}

/** What a transaction does first and last, each without a round trip of its own. */
export interface TransactionEnds {
  /** SQL that runs before the work. */
  opening?: string;
  /** Statements that the work has sent and not awaited. The commit follows them at once. */
  unanswered?: readonly Promise<unknown>[];
}

/** PGlite or a PostgreSQL server, behind one interface. */
export interface Database extends Connection {
  kind: 'embedded' | 'postgres';
  /** A server's address, for work that needs a connection outside the pool. */
  url?: string;
  transaction<Result>(
    work: (connection: Connection) => Promise<Result>,
    ends?: TransactionEnds,
  ): Promise<Result>;
  /** Runs `work` while no other instance runs work of the same name. */
  exclusively<Result>(name: string, work: () => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}
