import type { BulkResult } from '@contract/bulk';
import type { AuditNote } from './audit';

const NAMES_IN_AUDIT = 10;

/** Why a record was left as it was, in words for staff. Null if it was changed. */
export type SkipReason = string | null;

export interface BulkOutcome {
  result: BulkResult;
  /** The changed records, as the audit log names them. */
  target: AuditNote['target'];
}

function nameAll(names: string[]): string {
  if (names.length === 0) return '全部跳过，没有改动';
  const listed = names.slice(0, NAMES_IN_AUDIT).join('、');
  return names.length > NAMES_IN_AUDIT ? `${listed}等 ${names.length} 项` : listed;
}

/** Changes records in turn, and reports which were skipped and why. */
export async function changeEach<Row extends { id: string; name: string }>(
  rows: Row[],
  change: (row: Row) => SkipReason | Promise<SkipReason>,
): Promise<BulkOutcome> {
  const changedNames: string[] = [];
  const skipped: BulkResult['skipped'] = [];
  for (const row of rows) {
    const reason = await change(row);
    if (reason === null) changedNames.push(row.name);
    else skipped.push({ id: row.id, name: row.name, reason });
  }
  return { result: { changedCount: changedNames.length, skipped }, target: nameAll(changedNames) };
}
