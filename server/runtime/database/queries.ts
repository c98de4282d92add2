import { and, count, inArray, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { AnyPgColumn, PgSelect, PgTable } from 'drizzle-orm/pg-core';
import type { Page, PageRequest } from '@contract/common';
import { currentSchool, db } from '../context';
import { notFound } from '../errors';
import { prepared } from './prepared';

/** The row that an insert or an aggregate is bound to return. */
export function onlyRow<Row>(rows: Row[]): Row {
  const [row] = rows;
  if (row === undefined) throw new Error('The statement returned no row');
  return row;
}

/** The first row, or a 404 with this message. */
export function foundRow<Row>(rows: Row[], message: string): Row {
  const [row] = rows;
  if (row === undefined) throw notFound(message);
  return row;
}

/** One page of an ordered `$dynamic()` select, with the count of all its rows. */
export async function selectPage<Query extends PgSelect>(
  query: Query,
  { PageIndex, PageSize }: PageRequest,
): Promise<Page<Awaited<Query>[number]>> {
  const { total } = onlyRow(
    await db()
      .select({ total: count() })
      .from(sql`(${query.getSQL()}) as matches`),
  );
  const skipped = (PageIndex - 1) * PageSize;
  return { items: total > skipped ? await query.limit(PageSize).offset(skipped) : [], total };
}

/** One page of a list that had to be ordered in memory. */
export function slicePage<Item>(all: Item[], { PageIndex, PageSize }: PageRequest): Page<Item> {
  return { items: all.slice((PageIndex - 1) * PageSize, PageIndex * PageSize), total: all.length };
}

/** Selects a timestamp as the contract's `instant`. */
export function asInstant(column: AnyPgColumn<{ notNull: true }> | SQL<Date>): SQL<string>;
export function asInstant(column: AnyPgColumn<{ data: Date }> | SQLWrapper): SQL<string | null>;
export function asInstant(column: SQLWrapper): SQL<string | null> {
  return sql`${column}`.mapWith((stored: string) => new Date(stored).toISOString());
}

/** Whether the table has such a row. `where` may name the columns of the query around it. */
export function anyRow(table: PgTable, where: SQL | undefined): SQL<boolean> {
  return sql<boolean>`exists (select from ${table} where ${where ?? sql`true`})`;
}

/** For each of these ids, how many rows of the column's table have it. Those with none are left out. */
export async function countEach(
  column: AnyPgColumn,
  ids: string[],
  where?: SQL,
): Promise<Map<unknown, number>> {
  const rows = await db()
    .select({ id: column, total: count() })
    .from(column.table)
    .where(and(inArray(column, ids), where))
    .groupBy(column);
  return new Map(rows.map(({ id, total }) => [id, total]));
}

/** Matches rows whose column holds the text anywhere, taking `%` and `_` literally. */
export function containsText(column: AnyPgColumn | SQL, text: string): SQL {
  const pattern = `%${text.replace(/[\\%_]/g, '\\$&')}%`;
  // Folding every row's case is most of the work, and Chinese and digits have none.
  const hasCase = text.toLowerCase() !== text.toUpperCase();
  return hasCase ? sql`${column} ilike ${pattern}` : sql`${column} like ${pattern}`;
}

const lockNumberOf = (key: SQLWrapper): SQL => sql`hashtextextended(${key}, 0)`;
const lockKeyOf = (name: string): string => `${currentSchool().id}:${name}`;

const lockWith = (lockFunction: string) =>
  prepared((orm) =>
    orm
      .select({ isHeld: sql`true` })
      .from(sql`${sql.raw(lockFunction)}(${lockNumberOf(sql.placeholder('key'))})`),
  );
const exclusiveLock = lockWith('pg_advisory_xact_lock');
const sharedLock = lockWith('pg_advisory_xact_lock_shared');

/** Makes other transactions of this school that lock the same name wait for this one to end. */
export async function lockName(name: string): Promise<void> {
  await exclusiveLock().execute({ key: lockKeyOf(name) });
}

/** Like `lockName`, but waits only for a holder of that, and not for others who share the name. */
export async function lockNameShared(name: string): Promise<void> {
  await sharedLock().execute({ key: lockKeyOf(name) });
}

const freeSharedLocks = prepared((orm) =>
  orm
    .select({ key: sql<string>`key` })
    .from(sql`unnest(${sql.placeholder('keys')}::text[]) as key`)
    .where(sql`pg_try_advisory_xact_lock_shared(${lockNumberOf(sql`key`)})`),
);

/** `lockNameShared` for each of the names that needs no waiting. Gives those. */
export async function lockFreeNamesShared(names: string[]): Promise<Set<string>> {
  const held = await freeSharedLocks().execute({ keys: names.map(lockKeyOf) });
  const keys = new Set(held.map(({ key }) => key));
  return new Set(names.filter((name) => keys.has(lockKeyOf(name))));
}
