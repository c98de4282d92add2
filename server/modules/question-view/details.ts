import { and, eq } from 'drizzle-orm';
import type { QuestionDetails } from '@contract/question-view';
import {
  attemptItems,
  attempts,
  canSee,
  keysAllowedAmong,
  readPointsOf,
  showQuestion,
} from '@server/modules/attempts';
import { questions, readVersions, type QuestionVersion } from '@server/modules/questions';
import { db } from '@server/runtime/context';
import { foundRow } from '@server/runtime/database/queries';
import { forbidden, notFound } from '@server/runtime/errors';
import { isJudged } from './counting';
import { questionStatistics } from './statistics';

const MISSING = '这道题不存在，或者还没有开放';

async function readCurrentVersion(questionId: string): Promise<QuestionVersion> {
  const rows = await db()
    .select({ versionId: questions.currentVersionId })
    .from(questions)
    .where(eq(questions.id, questionId));
  const versions = await readVersions(rows.map(({ versionId }) => versionId));
  return foundRow([...versions.values()], MISSING);
}

async function readVisible(userId: string, id: string): Promise<{ groupId: string | null }> {
  const named = await db().select({ id: questions.id }).from(questions).where(eq(questions.id, id));
  foundRow(named, MISSING);
  if (!(await keysAllowedAmong(userId, [id])).has(id)) {
    throw forbidden('这道题用在考试中，答案公布后才能查看', { reason: 'key-hidden' });
  }
  const rows = await db()
    .select({ groupId: questions.groupId })
    .from(questions)
    .where(and(eq(questions.id, id), canSee(userId)));
  return foundRow(rows, MISSING);
}

async function readMyRecord(userId: string, id: string): Promise<QuestionDetails['mine']> {
  const answers = await db()
    .select({ outcome: attemptItems.outcome })
    .from(attemptItems)
    .innerJoin(attempts, eq(attempts.id, attemptItems.attemptId))
    .where(and(eq(attemptItems.questionId, id), eq(attempts.userId, userId), isJudged));
  const rightCount = answers.filter(({ outcome }) => outcome === 'right').length;
  return { answerCount: answers.length, rightCount };
}

/** The question as it now stands, with its options in their own order. */
export async function readDetails(userId: string, id: string): Promise<QuestionDetails> {
  const { groupId } = await readVisible(userId, id);
  const body = await readCurrentVersion(id);
  const group = groupId ? await readCurrentVersion(groupId) : null;
  const statistics = (await questionStatistics([id])).get(id);
  if (!statistics) throw notFound(MISSING);
  const points = (await readPointsOf([id])).get(id) ?? [];
  const placing = { questionId: id, passageVersionId: group?.id ?? null, optionOrder: null };
  return {
    question: showQuestion(body, placing),
    passage: group?.stem ?? null,
    key: { answer: body.answer, explanation: body.explanation, points },
    statistics,
    mine: await readMyRecord(userId, id),
  };
}
