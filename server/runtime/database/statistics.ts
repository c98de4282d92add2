import type { Database } from './database';

const OUTGROWN = `
  select relname as name from pg_class
  where relnamespace = 'public'::regnamespace and relkind = 'r'
    and pg_relation_size(oid) / current_setting('block_size')::int > 2 * relpages + 8`;

/**
 * Measures the tables that have doubled since they were last measured. Autovacuum would come a
 * minute late, and a school's first exam fills empty tables in less, under plans made for none.
 */
export async function refreshStatistics(database: Database): Promise<void> {
  const { rows } = await database.query<{ name: string }>(OUTGROWN);
  for (const { name } of rows) await database.query(`analyze (skip_locked) "${name}"`);
}
