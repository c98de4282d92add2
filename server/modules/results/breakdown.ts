import { and, eq, inArray } from 'drizzle-orm';
import type { Outcome } from '@contract/attempts';
import { QUESTION_TYPES } from '@contract/question-content';
import type { PartResult, PointResult } from '@contract/results';
import {
  areKeysReleased,
  keysAllowedAmong,
  readItems,
  readPointsOf,
  responseOf,
  sumMarks,
  type Attempt,
} from '@server/modules/attempts';
import { banks, knowledgePoints, readVersions } from '@server/modules/questions';
import { db } from '@server/runtime/context';

/** One question of an attempt, as far as its owner may know how it went. */
export interface SeenItem {
  position: number;
  questionId: string;
  /** Its section, or else its type. */
  part: string;
  marks: number;
  hasKey: boolean;
  isAnswered: boolean;
  isWritten: boolean;
  /** Null, with a score of 0, while it would give the key away. */
  outcome: Outcome | null;
  score: number;
}

export async function readSeenItems(attempt: Attempt): Promise<SeenItem[]> {
  const items = await readItems(attempt.id);
  const versions = await readVersions(items.map(({ versionId }) => versionId));
  const released = areKeysReleased(attempt) ? items.map(({ questionId }) => questionId) : [];
  const keyed = await keysAllowedAmong(attempt.userId, released);

  return items.map((item) => {
    const type = versions.get(item.versionId)?.type;
    const { position, questionId, marks, outcome, score } = item;
    const hasKey = keyed.has(questionId);
    // As on the sheet: a person's mark for an essay gives no key away.
    const isWritten = item.essayText !== null;
    const verdict = hasKey || isWritten ? { outcome, score } : { outcome: null, score: 0 };
    const part = item.section || (type ? QUESTION_TYPES[type] : '');
    const isAnswered = responseOf(item) !== null;
    return { position, questionId, part, marks, hasKey, isAnswered, isWritten, ...verdict };
  });
}

const hasVerdict = ({ outcome, hasKey }: SeenItem): boolean =>
  hasKey && outcome !== null && outcome !== 'pending';

function addUp(name: string, items: SeenItem[]): PartResult {
  return {
    name,
    count: items.length,
    rightCount: items.filter(({ outcome }) => outcome === 'right').length,
    score: sumMarks(items.map(({ score }) => score)),
    fullMarks: sumMarks(items.map(({ marks }) => marks)),
  };
}

export function breakDownByPart(items: SeenItem[]): PartResult[] {
  const judged = items.filter(hasVerdict);
  return [...new Set(judged.map(({ part }) => part))].map((name) =>
    addUp(
      name,
      judged.filter(({ part }) => part === name),
    ),
  );
}

async function inOpenBanks(pointIds: string[]): Promise<Set<string>> {
  if (pointIds.length === 0) return new Set();
  const open = await db()
    .select({ id: knowledgePoints.id })
    .from(knowledgePoints)
    .innerJoin(banks, eq(banks.id, knowledgePoints.bankId))
    .where(and(inArray(knowledgePoints.id, pointIds), eq(banks.isOpen, true)));
  return new Set(open.map(({ id }) => id));
}

/** Weakest first. Questions without a visible verdict are left out. */
export async function breakDownByPoint(items: SeenItem[]): Promise<PointResult[]> {
  const judged = items.filter(hasVerdict);
  const pointsOf = await readPointsOf(judged.map(({ questionId }) => questionId));
  const groups = new Map<string, { name: string; members: SeenItem[] }>();
  for (const item of judged) {
    for (const { id, name } of pointsOf.get(item.questionId) ?? []) {
      groups.set(id, { name, members: [...(groups.get(id)?.members ?? []), item] });
    }
  }
  const openIds = await inOpenBanks([...groups.keys()]);
  const rightShare = ({ rightCount, count }: PartResult): number => rightCount / count;
  return [...groups]
    .map(([id, { name, members }]) => ({ id, hasPage: openIds.has(id), ...addUp(name, members) }))
    .sort((first, second) => rightShare(first) - rightShare(second) || second.count - first.count);
}

/** How each knowledge point of an attempt went, as far as its owner may know. Weakest first. */
export async function readPointBreakdown(attempt: Attempt): Promise<PointResult[]> {
  return breakDownByPoint(await readSeenItems(attempt));
}
