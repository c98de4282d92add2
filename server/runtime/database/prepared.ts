import { getTableColumns, sql, type Placeholder, type SQL } from 'drizzle-orm';
import type { AnyPgColumn, PgTable } from 'drizzle-orm/pg-core';
import { db } from '../context';
import type { Orm } from './database';

/** A value, or in a prepared statement the placeholder for it. */
export type Given<Value> = Value | Placeholder;

let statementCount = 0;

/**
 * For a statement that every call or every answer runs: it is built and planned once for each
 * connection. Its `execute` sends it at once, so several that are started together travel together,
 * and run in the order in which they were started.
 */
export function prepared<Statement>(
  build: (orm: Orm) => { prepare(name: string): Statement },
): () => Statement {
  const name = `wangxiao_${++statementCount}`;
  const statements = new WeakMap<Orm, Statement>();
  return () => {
    const orm = db();
    const statement = statements.get(orm) ?? build(orm).prepare(name);
    statements.set(orm, statement);
    return statement;
  };
}

/**
 * Whether the column is in the list given for a placeholder. The subquery hides the list's length,
 * for which PostgreSQL would otherwise plan the statement afresh at each run.
 */
export function isInGiven(column: AnyPgColumn, name: string): SQL {
  const listType = sql.raw(`${column.getSQLType()}[]`);
  return sql`${column} = any((select ${sql.placeholder(name)}::${listType})::${listType})`;
}

/**
 * The JSON in the placeholder `rows` as a table called `given`, with these columns' types under these
 * names. So one statement serves for any number of rows.
 */
export function givenRecords(columns: Record<string, AnyPgColumn>): SQL {
  const types = Object.entries(columns).map(
    ([key, column]) => sql`${sql.identifier(key)} ${sql.raw(column.getSQLType())}`,
  );
  return sql`json_to_recordset(${sql.placeholder('rows')}::text::json) as given(${sql.join(types, sql`, `)})`;
}

/** Selects a table's rows from `givenRecords`. A column that a row leaves out takes its SQL default. */
export function givenRows(table: PgTable): SQL {
  const columns = getTableColumns(table);
  const values = Object.entries(columns).map(([key, column]) =>
    column.default === undefined
      ? sql.identifier(key)
      : sql`coalesce(${sql.identifier(key)}, ${column.default})`,
  );
  return sql`select ${sql.join(values, sql`, `)} from ${givenRecords(columns)}`;
}
