import { eq, inArray, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { OPTION_LETTERS } from '@contract/question-content';
import type { QuestionStatistics } from '@contract/question-view';
import { questions, questionVersions } from '@server/modules/questions';
import { afterCommit, currentSchool, db, now, transaction } from '@server/runtime/context';
import { CROWD } from '@server/runtime/crowds';
import { defineJob } from '@server/runtime/jobs/define';
import { fromNow, MINUTE_MS } from '@server/runtime/time';
import { countAnswers, type Totals } from './counting';
import { questionTotals } from './tables';

const TOTALS_FRESH_MS = 30 * MINUTE_MS;

/** Keeps a crowd of readers from queueing one job each. Holds when each was last asked for. */
const recountsAsked = new LRUCache<string, Date>({ max: 20_000 });
const ASK_AGAIN_MS = 5 * MINUTE_MS;

interface Countable {
  id: string;
  versionId: string;
  optionCount: number;
  stored: typeof questionTotals.$inferSelect | null;
}

function readCountables(ids: string[]): Promise<Countable[]> {
  return db()
    .select({
      id: questions.id,
      versionId: questionVersions.id,
      optionCount: sql<number>`cardinality(${questionVersions.options})`,
      stored: questionTotals,
    })
    .from(questions)
    .innerJoin(questionVersions, eq(questionVersions.id, questions.currentVersionId))
    .leftJoin(questionTotals, eq(questionTotals.versionId, questionVersions.id))
    .where(inArray(questions.id, ids));
}

const needsCount = ({ stored }: Countable): boolean =>
  !stored || stored.countedAt <= fromNow(-TOTALS_FRESH_MS);

async function storeTotals(questionId: string): Promise<void> {
  const due = (await readCountables([questionId])).filter(needsCount);
  for (const { versionId, totals } of await countAnswers(due)) {
    const counted = { ...totals, countedAt: now() };
    await db()
      .insert(questionTotals)
      .values({ versionId, ...counted })
      .onConflictDoUpdate({
        target: [questionTotals.schoolId, questionTotals.versionId],
        set: counted,
      });
  }
}

export const recountQuestion = defineJob<{ questionId: string }>(
  'question-view.recount',
  ({ questionId }) => transaction(() => storeTotals(questionId)),
);

function askForRecount({ id, versionId }: Countable): void {
  const key = `${currentSchool().id} ${versionId}`;
  const askedAt = recountsAsked.get(key);
  if (askedAt && askedAt > fromNow(-ASK_AGAIN_MS)) return;
  recountQuestion.enqueue({ questionId: id });
  afterCommit(() => recountsAsked.set(key, now()));
}

function showTotals(totals: Totals): QuestionStatistics {
  const { answerCount, rightCount, spentMs, optionCounts } = totals;
  return {
    answerCount,
    rightCount,
    rightShare: answerCount > 0 ? rightCount / answerCount : null,
    averageSpentMs: answerCount > 0 ? Math.round(spentMs / answerCount) : null,
    options: optionCounts.map((count, index) => ({ letter: OPTION_LETTERS.charAt(index), count })),
  };
}

/**
 * By question id. A few answers are counted now; a crowd's come from stored totals, which a job
 * renews. The figures hint at the key, so the caller must guard them.
 */
export async function questionStatistics(ids: string[]): Promise<Map<string, QuestionStatistics>> {
  if (ids.length === 0) return new Map();
  const countables = await readCountables(ids);
  const all = [
    ...countables.flatMap((one) => (one.stored ? { ...one, totals: one.stored } : [])),
    ...(await countAnswers(countables.filter(({ stored }) => !stored))),
  ];
  for (const one of all) {
    if (one.totals.answerCount >= CROWD && needsCount(one)) askForRecount(one);
  }
  return new Map(all.map(({ id, totals }) => [id, showTotals(totals)]));
}
