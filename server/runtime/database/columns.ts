import { getTableName, sql } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import {
  foreignKey,
  index,
  primaryKey,
  timestamp,
  uuid,
  type AnyPgColumn,
  type ForeignKeyBuilder,
  type IndexBuilder,
  type PrimaryKeyBuilder,
} from 'drizzle-orm/pg-core';
import { NIL, v5 as nameBasedId, v7 as timeOrderedId } from 'uuid';
import { now } from '../context';
import { schools } from '../tables';

/** Ids sort by creation time, which keeps indexes compact and breaks ties in lists. */
export const newId = (): string => timeOrderedId();

/** The same for the same cause, so that a repeat finds what its first try made. It does not sort. */
export const idFor = (...cause: string[]): string => nameBasedId(cause.join(':'), NIL);

export const instant = () => timestamp({ withTimezone: true });

/** For rows written by the million, which their parent's key already ties to a school. */
export const inheritedSchoolId = () =>
  uuid()
    .notNull()
    .default(sql`current_setting('app.school_id')::uuid`);

/** Filled from the transaction's school, so an insert never names it. */
export const schoolId = () =>
  inheritedSchoolId().references(() => schools.id, { onDelete: 'cascade' });

/** The columns that start every table of records. Pair them with `recordKey`. */
export const recordColumns = () => ({
  schoolId: schoolId(),
  id: uuid().notNull().$defaultFn(newId),
  createdAt: instant().notNull().$defaultFn(now),
});

interface SchoolTable {
  schoolId: AnyPgColumn;
}

interface RecordTable extends SchoolTable {
  id: AnyPgColumn;
}

/** A primary key of the school and the given columns. */
export function schoolKey(table: SchoolTable, ...columns: AnyPgColumn[]): PrimaryKeyBuilder {
  return primaryKey({
    name: `${getTableName(table.schoolId.table)}_pk`,
    columns: [table.schoolId, ...columns],
  });
}

export function recordKey(table: RecordTable): PrimaryKeyBuilder {
  return schoolKey(table, table.id);
}

const sqlNameOf = (column: AnyPgColumn): string =>
  `${getTableName(column.table)}_${toSnakeCase(column.name)}`;

/** A foreign key that includes the school, because foreign keys bypass row-level security. */
export function reference(
  table: SchoolTable,
  column: AnyPgColumn,
  target: RecordTable,
): ForeignKeyBuilder {
  return foreignKey({
    // Drizzle's own name would pass PostgreSQL's limit of 63 characters.
    name: `${sqlNameOf(column)}_fk`,
    columns: [table.schoolId, column],
    foreignColumns: [target.schoolId, target.id],
  });
}

/** For a `reference` that leads no other index: deleting or closing its target would read the table whole. */
export function referenceIndex(table: SchoolTable, column: AnyPgColumn): IndexBuilder {
  return index(`${sqlNameOf(column)}_index`)
    .on(table.schoolId, column)
    .where(sql`${column} is not null`);
}
