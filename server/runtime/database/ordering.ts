import { createHash } from 'node:crypto';
import { and, eq, ne } from 'drizzle-orm';
import type { AnyPgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { TreeMove } from '@contract/ordering';
import { db } from '../context';
import { conflict } from '../errors';

interface TreeEntry {
  id: string;
  parentId: string | null;
}

/** Computed rather than counted, so that it notices a change by any writer, an import included. */
export function orderStampOf(entries: readonly TreeEntry[]): string {
  const places = entries.map(({ id, parentId }) => [id, parentId]);
  return createHash('sha256').update(JSON.stringify(places)).digest('base64url');
}

export function assertSameOrder(entries: readonly TreeEntry[], { orderStamp }: TreeMove): void {
  if (orderStamp === orderStampOf(entries)) return;
  throw conflict('顺序刚被别人调整过，这次移动没有保存，请按最新的顺序再试一次', {
    reason: 'edit-conflict',
  });
}

/** Numbers an entry and its new siblings. The caller holds the tree's lock and sets the parent. */
export async function savePlace(
  table: PgTable & { id: AnyPgColumn; position: AnyPgColumn },
  entries: readonly TreeEntry[],
  movedId: string,
  { parentId, index }: TreeMove,
): Promise<void> {
  const siblingIds = entries
    .filter((entry) => entry.parentId === parentId && entry.id !== movedId)
    .map(({ id }) => id);
  for (const [position, id] of siblingIds.toSpliced(index, 0, movedId).entries()) {
    await db()
      .update(table)
      .set({ position })
      .where(and(eq(table.id, id), ne(table.position, position)));
  }
}

/** An entry's place in words, for the audit log. */
export function describePlace(
  entries: readonly TreeEntry[],
  entryId: string,
  nameOf: (id: string) => string,
): string {
  const parentId = entries.find(({ id }) => id === entryId)?.parentId ?? null;
  const index = entries
    .filter((entry) => entry.parentId === parentId)
    .findIndex(({ id }) => id === entryId);
  return `${parentId ? `“${nameOf(parentId)}”下` : ''}第 ${index + 1} 位`;
}
