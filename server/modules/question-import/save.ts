import { and, eq, gt, inArray, isNotNull, sql } from 'drizzle-orm';
import {
  addQuestions,
  bankChapters,
  lockBanks,
  publishBatch,
  readBankStamp,
  removeSomeHidden,
} from '@server/modules/questions';
import { currentRuntime, db, transaction } from '@server/runtime/context';
import { conflict, Refusal, rootCause } from '@server/runtime/errors';
import { portableOf } from './content';
import { linkRepeats, markAllDuplicates } from './duplicates';
import {
  countDrafts,
  draftsOf,
  draftStatus,
  lockImport,
  tryLockImport,
  updateImport,
} from './records';
import { SLICE_SIZE } from './slices';
import { defineSteppedJob } from './stepped-job';
import { drafts, type DraftRow, type ImportRow } from './tables';

const MAX_UNLOCKED_CHECKS = 3;

/** Returns false if it had already begun, as after a double click. */
export async function beginSaving(importId: string): Promise<boolean> {
  const { state, chapterId } = await lockImport(importId);
  if (state === 'saving' || state === 'saved') return false;
  if (state !== 'review') throw conflict('这份文件还没有识别完，或已经撤销');
  const problemCount = await countDrafts(importId, 'problems');
  if (problemCount > 0) throw conflict(`还有 ${problemCount} 道题需要处理`);
  // Its chapter may have been deleted during the review, which must not cost the corrections.
  const hasChapter = chapterId && (await db().$count(bankChapters, eq(bankChapters.id, chapterId)));
  await updateImport(importId, {
    state: 'saving',
    failure: '',
    chapterId: hasChapter ? chapterId : null,
  });
  return true;
}

async function writeHidden(record: ImportRow, batch: DraftRow[]): Promise<void> {
  const portables = batch.map(portableOf);
  const ids = await addQuestions(record.bankId, portables, {
    batchId: record.id,
    hidden: true,
    chapterId: record.chapterId,
  });
  const links = batch.map(({ id }, index) => ({ id, question: ids[index] }));
  await db().execute(sql`
    update ${drafts} set question_id = link.question
    from jsonb_to_recordset(${JSON.stringify(links)}::text::jsonb) as link(id uuid, question uuid)
    where ${drafts.id} = link.id and ${inArray(
      drafts.id,
      batch.map(({ id }) => id),
    )}`);
  await updateImport(record.id, {
    savedCount: record.savedCount + batch.length,
    savedThrough: batch.at(-1)?.position,
  });
}

async function takeBackSome({ id, failure }: ImportRow): Promise<void> {
  if (await removeSomeHidden(id)) return;
  await db()
    .update(drafts)
    .set({ questionId: null })
    .where(and(draftsOf(id), isNotNull(drafts.questionId)));
  const state = failure ? 'review' : 'saving';
  await updateImport(id, { state, isTakingBack: false, savedCount: 0, savedThrough: 0 });
}

const giveUp = (importId: string, cause: string): Promise<void> =>
  updateImport(importId, { isTakingBack: true, failure: `没有导入任何题目：${cause}` });

async function publishOrTakeBack(importId: string): Promise<void> {
  if ((await countDrafts(importId, 'problems')) > 0) {
    return giveUp(importId, '核对之后题库有了变化，又有题目需要处理');
  }
  const isOutdated = sql`(${draftStatus} = 'ready') <> (${isNotNull(drafts.questionId)})`;
  if ((await db().$count(drafts, and(draftsOf(importId), isOutdated))) > 0) {
    return updateImport(importId, { isTakingBack: true });
  }
  await linkRepeats(importId);
  await publishBatch(importId);
  await updateImport(importId, { state: 'saved' });
}

/**
 * The bank may have changed since the review, so duplicates are sought again. That is done in short
 * transactions, and counts only if the bank is still the same once its lock is held. Where staff
 * keep changing it, the last search is made under the lock.
 */
async function finish(record: ImportRow, checksLeft = MAX_UNLOCKED_CHECKS): Promise<void> {
  const stamp = await transaction(() => readBankStamp(record.bankId));
  await markAllDuplicates(record);
  const isSettled = await transaction(async () => {
    const current = await tryLockImport(record.id);
    if (current?.state !== 'saving' || current.isTakingBack) return true;
    await lockBanks();
    if ((await readBankStamp(record.bankId)) !== stamp) {
      if (checksLeft > 1) return false;
      await markAllDuplicates(record);
    }
    await publishOrTakeBack(record.id);
    return true;
  });
  if (!isSettled) await finish(record, checksLeft - 1);
}

/** Returns false if every draft that is ready has been written. */
async function writeSome(record: ImportRow): Promise<boolean> {
  const batch = await db()
    .select()
    .from(drafts)
    .where(and(draftsOf(record.id, 'ready'), gt(drafts.position, record.savedThrough)))
    .orderBy(drafts.position)
    .limit(SLICE_SIZE);
  if (batch.length > 0) await writeHidden(record, batch);
  return batch.length > 0;
}

async function takeStep(importId: string): Promise<boolean> {
  const { record, isAllWritten } = await transaction(async () => {
    const locked = await tryLockImport(importId);
    if (locked?.state !== 'saving') return {};
    if (!locked.isTakingBack) return { record: locked, isAllWritten: !(await writeSome(locked)) };
    await takeBackSome(locked);
    return { record: locked };
  });
  if (record && isAllWritten) await finish(record);
  return record !== undefined;
}

/**
 * Writes or takes back a few hidden questions, or publishes them all. A step commits with the record
 * of how far saving has come, so it may be repeated or taken up by another process. Returns false
 * once none is left.
 */
export async function saveNextStep(importId: string): Promise<boolean> {
  try {
    return await takeStep(importId);
  } catch (error) {
    const isRefusal = error instanceof Refusal;
    if (!isRefusal) currentRuntime().log.error({ err: rootCause(error) }, 'An import failed');
    await transaction(async () => {
      const record = await tryLockImport(importId);
      if (record?.state !== 'saving') return;
      // If taking back is what fails, the queue tries again later.
      if (record.isTakingBack) throw error;
      await giveUp(importId, isRefusal ? error.message : '保存时出了错，请再试一次');
    });
    return true;
  }
}

export const saveJob = defineSteppedJob('question-import.save', saveNextStep);
