import { eq, sql, type SQL } from 'drizzle-orm';
import { text, type AnyPgColumn, type PgTable } from 'drizzle-orm/pg-core';
import type { VettingState } from '@contract/career-terms';
import { db } from '@server/runtime/context';
import { claimVersion, versionColumn } from '@server/runtime/database/versions';

export const vettingColumns = () => ({
  state: text().$type<VettingState>().notNull().default('waiting'),
  rejection: text().notNull().default(''),
  version: versionColumn(),
});

type Vetted = PgTable & Record<'id' | 'state' | 'rejection' | 'version', AnyPgColumn>;

/** With no reason it is an approval. */
export interface Decision {
  version: number;
  reason?: string;
}

/** For an edit: the school reviews it again, and cannot approve what it read before. */
export const awaitingAgain = (
  table: Vetted,
): { state: 'waiting'; rejection: ''; version: SQL } => ({
  state: 'waiting',
  rejection: '',
  version: sql`${table.version} + 1`,
});

export async function decide(
  table: Vetted,
  id: string,
  { version, reason }: Decision,
): Promise<void> {
  const isIt = eq(table.id, id);
  await claimVersion(table, isIt, version);
  await db()
    .update(table)
    .set({ state: reason ? 'rejected' : 'approved', rejection: reason ?? '' })
    .where(isIt);
}

export const waitingFirst = (table: Vetted): SQL => sql`${table.state} <> 'waiting'`;

/** Whether a form differs from the record that it is saved over. */
export function isChanged<Form extends object>(form: Form, record: Form): boolean {
  return (Object.keys(form) as (keyof Form)[]).some(
    (key) => JSON.stringify(form[key]) !== JSON.stringify(record[key]),
  );
}
