import { readVersions } from '@server/modules/questions';
import { badRequest, conflict } from '@server/runtime/errors';
import { answersMarked, attemptGraded } from './events';
import { readItems, saveItems, saveVerdicts, updateAttempt } from './records';
import { responseOf } from './responses';
import { outcomeOfScore, scoreResponse, sumMarks } from './scoring';
import type { Attempt, AttemptItem } from './tables';

/** The items with the verdicts of their keys. An essay that a person has marked keeps its mark. */
export async function withVerdicts(attempt: Attempt, items: AttemptItem[]): Promise<AttemptItem[]> {
  const versions = await readVersions(items.map(({ keyVersionId }) => keyVersionId));
  return items.map((item) => {
    if (item.markerId) return item;
    const key = versions.get(item.keyVersionId)?.answer ?? null;
    return { ...item, ...scoreResponse(responseOf(item), key, item.marks, attempt) };
  });
}

export function announceMarks(attemptId: string, items: AttemptItem[]): void {
  if (items.length === 0) return;
  answersMarked.publish({ attemptId, positions: items.map(({ position }) => position) });
}

const countRight = (items: AttemptItem[]): number =>
  items.filter(({ outcome }) => outcome === 'right').length;

async function addUp(attempt: Attempt, items: AttemptItem[]): Promise<Attempt> {
  const settled = await updateAttempt(attempt.id, {
    state: items.some(({ outcome }) => outcome === 'pending') ? 'marking' : 'graded',
    score: sumMarks(items.map(({ score }) => score)),
    rightCount: countRight(items),
  });
  const isNews = attempt.state !== 'graded' || settled.score !== attempt.score;
  if (settled.state === 'graded' && isNews) attemptGraded.publish({ attemptId: attempt.id });
  return settled;
}

/**
 * Marks a locked attempt by its items' keys, afresh if it was marked before. Of one that is still
 * open, only the answers that already have a verdict.
 */
export async function markAttempt(attempt: Attempt): Promise<Attempt> {
  const isOpen = attempt.handedInAt === null;
  const before = (await readItems(attempt.id)).filter(({ outcome }) => outcome || !isOpen);
  const after = await withVerdicts(attempt, before);
  const changed = after.filter(
    ({ outcome, score }, index) =>
      outcome !== before[index]?.outcome || score !== before[index]?.score,
  );
  announceMarks(attempt.id, changed);
  const [, marked] = await Promise.all([
    saveVerdicts(attempt.id, changed),
    isOpen ? updateAttempt(attempt.id, { rightCount: countRight(after) }) : addUp(attempt, after),
  ]);
  return marked;
}

export interface EssayMark {
  position: number;
  score: number;
  comment: string;
}

/** Records a person's marks for essays of a locked attempt. The caller checks who may. */
export async function markEssays(
  attempt: Attempt,
  essayMarks: EssayMark[],
  markerId: string,
): Promise<Attempt> {
  if (attempt.handedInAt === null) throw conflict('交卷后才能阅卷');
  const items = await readItems(attempt.id);
  const marked = new Map<number, AttemptItem>();
  for (const { position, score, comment } of essayMarks) {
    const item = items[position];
    if (!item || item.essayText === null) throw badRequest(`第 ${position + 1} 题不需要阅卷`);
    if (score > item.marks) throw badRequest(`第 ${position + 1} 题满分是 ${item.marks} 分`);
    const outcome = outcomeOfScore(score, item.marks);
    marked.set(position, { ...item, outcome, score, comment, markerId });
  }
  await saveItems([...marked.values()]);
  announceMarks(attempt.id, [...marked.values()]);
  return addUp(
    attempt,
    items.map((item) => marked.get(item.position) ?? item),
  );
}
