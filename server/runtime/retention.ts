import { lt } from 'drizzle-orm';
import type { AnyPgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Config } from './config';
import { currentRuntime, db, transaction } from './context';
import type { Sweep } from './jobs/define';
import { DAY_MS, fromNow } from './time';

/** A daily sweep that deletes a table's rows once they are older than a setting allows. */
export function forgetOldRows(
  name: string,
  table: PgTable & { createdAt: AnyPgColumn },
  period: keyof Config['keptDays'],
): Sweep {
  return {
    name,
    everyMs: DAY_MS,
    async run() {
      const oldest = fromNow(-currentRuntime().config.keptDays[period] * DAY_MS);
      await transaction(() => db().delete(table).where(lt(table.createdAt, oldest)));
    },
  };
}
