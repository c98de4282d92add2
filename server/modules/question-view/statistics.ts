import { and, count, eq, inArray, sum } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { LRUCache } from 'lru-cache';
import { OPTION_LETTERS } from '@contract/question-content';
import type { QuestionStatistics } from '@contract/question-view';
import { attemptItems, attempts } from '@server/modules/attempts';
import { questions, questionVersions } from '@server/modules/questions';
import { currentSchool, db } from '@server/runtime/context';
import { CROWD } from '@server/runtime/crowds';
import { MINUTE_MS } from '@server/runtime/time';

/** People who gave the same first answer to a question. */
interface Tally {
  questionId: string;
  letters: string | null;
  outcome: string | null;
  people: number;
  spentMs: number;
}

/** Once a crowd has answered a version, its figures are slow to count and hardly move. */
const ofCrowds = new LRUCache<string, QuestionStatistics>({ max: 20_000, ttl: 30 * MINUTE_MS });

/** An answer that was given and has its verdict. */
export const isJudged = inArray(attemptItems.outcome, ['right', 'partial', 'wrong']);

/** A letter means something else once the options were rewritten, so such answers are left out. */
function tallyFirstAnswers(ids: string[]): Promise<Tally[]> {
  const shown = alias(questionVersions, 'shown');
  const current = alias(questionVersions, 'latest');
  const { questionId, letters, outcome, spentMs } = attemptItems;
  const first = db()
    .selectDistinctOn([questionId, attempts.userId], { questionId, letters, outcome, spentMs })
    .from(attemptItems)
    .innerJoin(attempts, eq(attempts.id, attemptItems.attemptId))
    .innerJoin(questions, eq(questions.id, questionId))
    .innerJoin(shown, eq(shown.id, attemptItems.versionId))
    .innerJoin(current, eq(current.id, questions.currentVersionId))
    .where(and(inArray(questionId, ids), isJudged, eq(shown.options, current.options)))
    .orderBy(questionId, attempts.userId, attemptItems.answeredAt, attempts.id)
    .as('first_answers');
  return db()
    .select({
      questionId: first.questionId,
      letters: first.letters,
      outcome: first.outcome,
      people: count(),
      spentMs: sum(first.spentMs).mapWith(Number),
    })
    .from(first)
    .groupBy(first.questionId, first.letters, first.outcome);
}

const peopleIn = (tallies: Tally[]): number =>
  tallies.reduce((total, { people }) => total + people, 0);

function summarise(tallies: Tally[], optionCount: number): QuestionStatistics {
  const answerCount = peopleIn(tallies);
  const rightCount = peopleIn(tallies.filter(({ outcome }) => outcome === 'right'));
  const spentMs = tallies.reduce((total, tally) => total + tally.spentMs, 0);
  return {
    answerCount,
    rightCount,
    rightShare: answerCount > 0 ? rightCount / answerCount : null,
    averageSpentMs: answerCount > 0 ? Math.round(spentMs / answerCount) : null,
    options: [...OPTION_LETTERS.slice(0, optionCount)].map((letter) => ({
      letter,
      count: peopleIn(tallies.filter(({ letters }) => letters?.includes(letter))),
    })),
  };
}

/**
 * By question id, from each person's first answer: redoing a question whose key one has seen says
 * nothing about it. The figures hint at the key, so the caller must guard them.
 */
export async function questionStatistics(ids: string[]): Promise<Map<string, QuestionStatistics>> {
  if (ids.length === 0) return new Map();
  const rows = await db()
    .select({ id: questions.id, versionId: questionVersions.id, options: questionVersions.options })
    .from(questions)
    .innerJoin(questionVersions, eq(questionVersions.id, questions.currentVersionId))
    .where(inArray(questions.id, ids));
  const wanted = rows.map(({ id, versionId, options }) => {
    const key = `${currentSchool().id} ${versionId}`;
    return { id, key, optionCount: options.length, known: ofCrowds.get(key) };
  });
  const unknownIds = wanted.filter(({ known }) => !known).map(({ id }) => id);
  const tallies = unknownIds.length > 0 ? await tallyFirstAnswers(unknownIds) : [];

  return new Map(
    wanted.map(({ id, key, optionCount, known }) => {
      if (known) return [id, known];
      const statistics = summarise(
        tallies.filter(({ questionId }) => questionId === id),
        optionCount,
      );
      if (statistics.answerCount >= CROWD) ofCrowds.set(key, statistics);
      return [id, statistics];
    }),
  );
}
