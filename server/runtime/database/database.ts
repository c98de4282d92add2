import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

export type Orm = PgDatabase<PgQueryResultHKT>;

/** Columns are camelCase in TypeScript and snake_case in SQL. */
export const ORM_OPTIONS = { casing: 'snake_case' } as const;

export interface Connection {
  orm: Orm;
  /** Without `values`, the text may hold several statements. */
  query<Row = unknown>(text: string, values?: unknown[]): Promise<{ rows: Row[] }>;
}

/** PGlite or a PostgreSQL server, behind one interface. */
export interface Database extends Connection {
  kind: 'embedded' | 'postgres';
  /** A server's address, for work that needs a connection outside the pool. */
  url?: string;
  transaction<Result>(work: (connection: Connection) => Promise<Result>): Promise<Result>;
  /** Runs `work` while no other instance runs work of the same name. */
  exclusively<Result>(name: string, work: () => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}
