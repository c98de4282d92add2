import { and, desc, eq, getTableColumns, gt, lte, type SQL } from 'drizzle-orm';
import type { AnyPgColumn, PgTable, SelectedFields } from 'drizzle-orm/pg-core';
import type { Phase } from '@contract/campaigns';
import type { Page, PageRequest } from '@contract/common';
import { db, now } from '@server/runtime/context';
import { foundRow, selectPage } from '@server/runtime/database/queries';
import { conflict } from '@server/runtime/errors';

export type CampaignTable = PgTable & Record<'id' | 'title' | 'isOn' | 'version', AnyPgColumn>;
type RowOf<Table extends CampaignTable> = Table['$inferSelect'];
type Schedule<Time> = Record<'startsAt' | 'endsAt', Time>;

/** Drizzle cannot follow a table that is a type parameter, so its rows are typed here. */
const selectFrom = (table: CampaignTable, where?: SQL) =>
  db().select().from(table).where(where).orderBy(desc(table.id)).$dynamic();

/** The newest first. */
export async function findCampaigns<Table extends CampaignTable>(
  table: Table,
  where?: SQL,
): Promise<RowOf<Table>[]> {
  return selectFrom(table, where);
}

/** As learners read one: it must be switched on. */
export async function readCampaign<Table extends CampaignTable>(
  table: Table,
  id: string,
): Promise<RowOf<Table>> {
  const rows = await findCampaigns(table, and(eq(table.id, id), eq(table.isOn, true)));
  return foundRow(rows, '活动不存在或已下线');
}

type Figures = Record<string, SQL>;
type Listed<Table extends CampaignTable, Added extends Figures> = RowOf<Table> & {
  [Name in keyof Added]: Added[Name]['_']['type'];
};

/** `figures` are subqueries that may name the table's columns. Each row comes with their values. */
export async function listCampaigns<Table extends CampaignTable, Added extends Figures, Shown>(
  table: Table,
  page: PageRequest,
  figures: Added,
  present: (row: Listed<Table, Added>) => Shown,
): Promise<Page<Shown>> {
  const source: CampaignTable = table;
  const columns: SelectedFields = { ...getTableColumns(source), ...figures };
  const rows = db().select(columns).from(source).orderBy(desc(table.id)).$dynamic();
  const { items, total } = await selectPage(rows, page);
  return { items: (items as Listed<Table, Added>[]).map(present), total };
}

export const isRunning = (table: CampaignTable & Schedule<AnyPgColumn>): SQL | undefined =>
  and(eq(table.isOn, true), lte(table.startsAt, now()), gt(table.endsAt, now()));

function phaseOf({ startsAt, endsAt }: Schedule<Date>): Phase {
  if (now() < startsAt) return 'coming';
  return now() < endsAt ? 'running' : 'ended';
}

export function assertRunning(campaign: Schedule<Date>): void {
  const phase = phaseOf(campaign);
  if (phase !== 'running') throw conflict(phase === 'coming' ? '活动还没开始' : '活动已经结束');
}

/** A row with its schedule as calls give it. */
export function showSchedule<Row extends Schedule<Date>>(
  row: Row,
): Omit<Row, 'startsAt' | 'endsAt'> & Schedule<string> & { phase: Phase; serverTime: string } {
  return {
    ...row,
    startsAt: row.startsAt.toISOString(),
    endsAt: row.endsAt.toISOString(),
    phase: phaseOf(row),
    serverTime: now().toISOString(),
  };
}

export const storeSchedule = ({ startsAt, endsAt }: Schedule<string>): Schedule<Date> => ({
  startsAt: new Date(startsAt),
  endsAt: new Date(endsAt),
});
