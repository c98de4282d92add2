import { sql, type SQL } from 'drizzle-orm';
import { integer, type AnyPgColumn, type PgTable } from 'drizzle-orm/pg-core';
import { db } from '../context';
import { conflict, notFound, type Refusal } from '../errors';

/** For a record that staff edit in a form. Name the column `version`. */
export const versionColumn = () => integer().notNull().default(1);

export const editConflict = (): Refusal =>
  conflict('这条记录刚被别人修改过，你的修改没有保存', { reason: 'edit-conflict' });

/**
 * Begins an edit: locks the row and moves its version on, or refuses if someone has saved since
 * the form was loaded. Returns the new version.
 */
export async function claimVersion(
  table: PgTable & { version: AnyPgColumn },
  where: SQL | undefined,
  expectedVersion: number,
): Promise<number> {
  const [row] = await db()
    .select({ version: table.version })
    .from(table)
    .where(where)
    .for('update');
  if (!row) throw notFound('这条记录不存在，可能已被删除');
  if (row.version !== expectedVersion) throw editConflict();
  await db()
    .update(table)
    .set({ version: sql`${table.version} + 1` })
    .where(where);
  return expectedVersion + 1;
}
