import { eq, sql } from 'drizzle-orm';
import type { Sheet, SheetItem, ShownKey, ShownQuestion } from '@contract/attempts';
import {
  knowledgePoints,
  questionPoints,
  questions,
  readVersions,
  type QuestionVersion,
} from '@server/modules/questions';
import { isInGiven, prepared } from '@server/runtime/database/prepared';
import { areKeysReleased, keysAllowedAmong } from './key-release';
import { hasPassed, readItems, standingOf } from './records';
import { shownResponseOf } from './responses';
import { toShownLetters } from './shuffling';
import type { Attempt, AttemptItem } from './tables';

type Placing = Pick<AttemptItem, 'questionId' | 'passageVersionId' | 'optionOrder'>;

export function showQuestion(body: QuestionVersion, placing: Placing): ShownQuestion {
  const { type, stem, options, answer } = body;
  if (type === 'group') throw new Error('A group is shown as its children’s passage');
  return {
    questionId: placing.questionId,
    type,
    stem,
    options: placing.optionOrder?.map((index) => options[index] ?? '') ?? options,
    blankCount: Array.isArray(answer) ? answer.length : 0,
    passageId: placing.passageVersionId,
  };
}

const selectPoints = prepared((orm) =>
  orm
    .select({ of: questions.id, id: knowledgePoints.id, name: knowledgePoints.name })
    .from(questions)
    .innerJoin(
      questionPoints,
      eq(questionPoints.questionId, sql`coalesce(${questions.groupId}, ${questions.id})`),
    )
    .innerJoin(knowledgePoints, eq(knowledgePoints.id, questionPoints.pointId))
    .where(isInGiven(questions.id, 'ids')),
);

/** A group's child has the points of its group. */
export async function readPointsOf(ids: string[]): Promise<Map<string, ShownKey['points']>> {
  const points = new Map<string, ShownKey['points']>(ids.map((id) => [id, []]));
  if (ids.length === 0) return points;
  const rows = await selectPoints().execute({ ids });
  for (const { of, ...point } of rows) points.get(of)?.push(point);
  return points;
}

async function idsWithKeys(attempt: Attempt, ids: string[], reader: Reader): Promise<string[]> {
  if (reader === 'staff') return ids;
  return areKeysReleased(attempt) ? [...(await keysAllowedAmong(attempt.userId, ids))] : [];
}

type Reader = 'learner' | 'staff';

/** An attempt with its questions as they were shown, and only the keys that its reader may see. */
export async function readSheet(attempt: Attempt, reader: Reader = 'learner'): Promise<Sheet> {
  const items = await readItems(attempt.id);
  const versions = await readVersions(
    items.flatMap((item) =>
      [item.versionId, item.keyVersionId, item.passageVersionId ?? []].flat(),
    ),
  );
  const questionIds = items.map(({ questionId }) => questionId);
  const pointsOfKeyed = await readPointsOf(await idsWithKeys(attempt, questionIds, reader));

  function bodyOf(versionId: string): QuestionVersion {
    const body = versions.get(versionId);
    if (!body) throw new Error(`Version ${versionId} is missing`);
    return body;
  }

  function keyOf(item: AttemptItem): ShownKey | null {
    const points = pointsOfKeyed.get(item.questionId);
    if (!points) return null;
    const { answer, explanation, options } = bodyOf(item.keyVersionId);
    const isLetters = options.length > 0 && typeof answer === 'string';
    const shownAnswer = isLetters ? toShownLetters(answer, item.optionOrder) : answer;
    return { answer: shownAnswer, explanation, points };
  }

  function show(item: AttemptItem): SheetItem {
    const { outcome, score, comment } = item;
    const key = keyOf(item);
    return {
      question: showQuestion(bodyOf(item.versionId), item),
      section: item.section,
      marks: item.marks,
      answer: { ...item, response: shownResponseOf(item) },
      key,
      // A person's mark for an essay gives no key away.
      result: outcome && (key || item.essayText !== null) ? { outcome, score, comment } : null,
    };
  }

  const passageIds = items.flatMap(({ passageVersionId }) => passageVersionId ?? []);
  const { id, kind, sourceId, paperId, title, keyRule, keysAt, position } = attempt;
  const { multipleCredit, multipleCreditMarks, blankCredit } = attempt;
  return {
    ...{ id, kind, sourceId, paperId, title, keyRule, position },
    ...standingOf(attempt),
    scoring: { multipleCredit, multipleCreditMarks, blankCredit },
    keysAt: keysAt && !hasPassed(keysAt) && keyRule !== 'never' ? keysAt.toISOString() : null,
    startedAt: attempt.createdAt.toISOString(),
    passages: Object.fromEntries(passageIds.map((one) => [one, bodyOf(one).stem])),
    items: items.map(show),
  };
}
