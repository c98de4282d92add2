import { and, eq, gt, inArray, isNull, ne } from 'drizzle-orm';
import { hideBatch, lockBanks, questions, removeSomeHidden } from '@server/modules/questions';
import { db, transaction } from '@server/runtime/context';
import { conflict } from '@server/runtime/errors';
import { draftsOf, draftStatus, lockImport, updateImport } from './records';
import { defineSteppedJob } from './stepped-job';
import { drafts, imports, type ImportRow } from './tables';

const DRAFTS_DELETED_AT_ONCE = 500;

/** Deletes some of what an undone import has left. Returns false once all is gone. */
async function clearSome(importId: string): Promise<boolean> {
  if (await removeSomeHidden(importId)) return true;
  const some = await db()
    .select({ id: drafts.id })
    .from(drafts)
    .where(draftsOf(importId))
    .limit(DRAFTS_DELETED_AT_ONCE);
  const ids = some.map(({ id }) => id);
  await db().delete(drafts).where(inArray(drafts.id, ids));
  return ids.length === DRAFTS_DELETED_AT_ONCE;
}

export const clearUndoneJob = defineSteppedJob('question-import.clear-undone', (importId) =>
  transaction(() => clearSome(importId)),
);

/** A later import skipped what this one had brought, so those questions become its own. */
async function handOnRepeated(importId: string): Promise<number> {
  const repeats = db()
    .select({ twinId: drafts.twinId, importId: drafts.importId })
    .from(drafts)
    .innerJoin(imports, eq(imports.id, drafts.importId))
    .where(and(ne(imports.id, importId), eq(imports.state, 'saved'), eq(draftStatus, 'duplicate')))
    .as('repeats');
  const handedOn = await db()
    .update(questions)
    .set({ batchId: repeats.importId })
    .from(repeats)
    .where(and(eq(questions.batchId, importId), eq(questions.id, repeats.twinId)))
    .returning({ id: questions.id });
  return handedOn.length;
}

/** The questions vanish at once. A job finishes deleting those of a large import. */
export async function undoImport(importId: string): Promise<ImportRow> {
  const record = await lockImport(importId);
  if (record.state !== 'saved') throw conflict('这份文件没有导入，或已经撤销过了');
  await lockBanks();
  // Somebody's work has gone into these, so they leave the batch and stay in the bank.
  const edited = await db()
    .update(questions)
    .set({ batchId: null })
    .where(
      and(eq(questions.batchId, importId), isNull(questions.groupId), gt(questions.version, 1)),
    )
    .returning({ id: questions.id });
  const handedOnCount = await handOnRepeated(importId);
  const { retiredCount } = await hideBatch(importId);
  const keptCount = edited.length + handedOnCount + retiredCount;
  await updateImport(importId, { state: 'undone', keptCount });
  if (await clearSome(importId)) clearUndoneJob.enqueue({ importId });
  return { ...record, keptCount };
}
