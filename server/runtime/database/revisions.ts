import { createHash } from 'node:crypto';
import { conflict } from '../errors';

/** Stands in for `version` where a form edits a whole list, which has no row of its own. */
export function revisionOf(list: readonly unknown[]): string {
  return createHash('sha256').update(JSON.stringify(list)).digest('base64url');
}

/** Refuses if the list has changed since the form was loaded. Read it under `lockName`. */
export function assertRevision(list: readonly unknown[], expectedRevision: string): void {
  if (revisionOf(list) === expectedRevision) return;
  throw conflict('这份列表刚被别人修改过，你的修改没有保存', { reason: 'edit-conflict' });
}
