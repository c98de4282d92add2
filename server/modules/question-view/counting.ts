import { and, count, eq, inArray, sum } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { OPTION_LETTERS } from '@contract/question-content';
import { attemptItems, attempts } from '@server/modules/attempts';
import { questions, questionVersions } from '@server/modules/questions';
import { db } from '@server/runtime/context';

/** People who gave the same first answer to a question. */
interface Tally {
  questionId: string;
  letters: string | null;
  outcome: string | null;
  people: number;
  spentMs: number;
}

export interface Totals {
  answerCount: number;
  rightCount: number;
  spentMs: number;
  /** For each of the question's own letters, how many chose it. */
  optionCounts: number[];
}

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

function addUp(tallies: Tally[], optionCount: number): Totals {
  return {
    answerCount: peopleIn(tallies),
    rightCount: peopleIn(tallies.filter(({ outcome }) => outcome === 'right')),
    spentMs: tallies.reduce((total, tally) => total + tally.spentMs, 0),
    optionCounts: [...OPTION_LETTERS.slice(0, optionCount)].map((letter) =>
      peopleIn(tallies.filter(({ letters }) => letters?.includes(letter))),
    ),
  };
}

/**
 * Each question with the totals of each person's first answer: redoing a question whose key one
 * has seen says nothing about it.
 */
export async function countAnswers<Question extends { id: string; optionCount: number }>(
  batch: Question[],
): Promise<(Question & { totals: Totals })[]> {
  if (batch.length === 0) return [];
  const tallies = await tallyFirstAnswers(batch.map(({ id }) => id));
  return batch.map((question) => {
    const own = tallies.filter(({ questionId }) => questionId === question.id);
    return { ...question, totals: addUp(own, question.optionCount) };
  });
}
