import { isDeepStrictEqual } from 'node:util';
import { and, eq, inArray } from 'drizzle-orm';
import type { Answer, Receipt, Sync } from '@contract/attempts';
import { files } from '@server/modules/files';
import { pushToUser } from '@server/modules/hub';
import { readVersions } from '@server/modules/questions';
import { db, now } from '@server/runtime/context';
import { SECOND_MS } from '@server/runtime/time';
import { lockCurrent } from './hand-in';
import { announceMarks, withVerdicts } from './marking';
import { readItems, saveItems, saveProgress } from './records';
import { misfitOf, responseOf, toColumns } from './responses';
import type { Attempt, AttemptItem } from './tables';

/** An answer given at the last moment takes a while to arrive, and is not late. */
export const TRANSIT_ALLOWANCE_MS = 5 * SECOND_MS;

type Stamp = Pick<Answer, 'epoch' | 'sequence'>;
const byStamp = (first: Stamp, second: Stamp): number =>
  first.epoch - second.epoch || first.sequence - second.sequence;

const photoIdsOf = ({ response }: Answer): string[] =>
  response?.kind === 'essay' ? response.photoIds : [];

async function ownPhotoIds(userId: string, answers: Answer[]): Promise<Set<string>> {
  const ids = answers.flatMap(photoIdsOf);
  if (ids.length === 0) return new Set();
  const photos = await db()
    .select({ id: files.id })
    .from(files)
    .where(and(inArray(files.id, ids), eq(files.uploaderId, userId)));
  return new Set(photos.map(({ id }) => id));
}

const isSameResponse = (item: AttemptItem, { response }: Answer): boolean =>
  isDeepStrictEqual(responseOf(item), responseOf(toColumns(response, item)));

function answered(attempt: Attempt, item: AttemptItem, answer: Answer): AttemptItem {
  const { epoch, sequence, isFlagged, isConfirmed } = answer;
  const spentMs = Math.max(item.spentMs, answer.spentMs);
  const stamped = { ...item, epoch, sequence, isFlagged, isConfirmed, spentMs };
  if (isSameResponse(item, answer)) return stamped;
  const overdueMs = now().getTime() - (attempt.deadlineAt?.getTime() ?? Infinity);
  const isLate = overdueMs > TRANSIT_ALLOWANCE_MS;
  return { ...stamped, ...toColumns(answer.response, item), answeredAt: now(), isLate };
}

const ANSWERED_ELSEWHERE = '已在另一台设备上改过，以那边的作答为准';

const isOverruled = (answer: Answer, item: AttemptItem): boolean =>
  answer.epoch < item.epoch && answer.response !== null && !isSameResponse(item, answer);

/** Picks the answers that win, and says of the others only those that the learner has lost. */
async function sortOut(
  attempt: Attempt,
  answers: Answer[],
  items: Map<number, AttemptItem>,
): Promise<{ winners: AttemptItem[]; refused: Receipt['refused'] }> {
  const versions = await readVersions([...items.values()].map(({ versionId }) => versionId));
  const photoIds = await ownPhotoIds(attempt.userId, answers);

  function objectionTo(answer: Answer, item: AttemptItem): string | undefined {
    if (attempt.state !== 'open') return '已经交卷，这道题的作答没有计入';
    if (answer.epoch > attempt.epoch) return '这台设备还没有打开这次答题';
    if (photoIdsOf(answer).some((id) => !photoIds.has(id))) return '照片没有上传成功';
    const body = versions.get(item.versionId);
    return body && misfitOf(answer.response, body);
  }

  const winners = new Map<number, AttemptItem>();
  const refused: Receipt['refused'] = [];
  for (const answer of [...answers].sort(byStamp)) {
    const { position } = answer;
    const item = winners.get(position) ?? items.get(position);
    if (!item) {
      refused.push({ position, reason: '没有这道题' });
    } else if (byStamp(answer, item) <= 0) {
      // Looking at a question takes time but no new stamp, or it would erase an unsent answer.
      if (answer.spentMs > item.spentMs)
        winners.set(position, { ...item, spentMs: answer.spentMs });
      if (isOverruled(answer, item)) refused.push({ position, reason: ANSWERED_ELSEWHERE });
    } else {
      const reason = objectionTo(answer, item);
      if (!reason) winners.set(position, answered(attempt, item, answer));
      else if (!isSameResponse(item, answer)) refused.push({ position, reason });
    }
  }
  return { winners: [...winners.values()], refused };
}

const countWhere = (items: AttemptItem[], test: (item: AttemptItem) => boolean): number =>
  items.filter(test).length;

/** Tells the device in use of answers that an earlier one has only now delivered. */
function announceStragglers(
  { id, userId, epoch }: Attempt,
  winners: AttemptItem[],
  items: Map<number, AttemptItem>,
): void {
  const isStraggler = (item: AttemptItem): boolean =>
    item.epoch < epoch && byStamp(item, items.get(item.position) ?? item) > 0;
  if (winners.some(isStraggler)) pushToUser(userId, 'AttemptChanged', { attemptId: id });
}

export interface Stored {
  attempt: Attempt;
  refused: Receipt['refused'];
}

export interface Changes extends Stored {
  items: AttemptItem[];
}

const positionsOf = (answers: Answer[]): number[] => answers.map(({ position }) => position);

/** Takes a learner's answers by themselves, whatever the state of the attempt. */
export async function receiveAnswers(userId: string, sync: Sync): Promise<Stored> {
  const [attempt, touched] = await Promise.all([
    lockCurrent(sync.attemptId, userId),
    readItems(sync.attemptId, positionsOf(sync.answers)),
  ]);
  return storeAnswers(attempt, sync, touched);
}

/** Stores answers in a locked attempt. One that is refused does not hold up the others. */
export async function storeAnswers(
  attempt: Attempt,
  sync: Omit<Sync, 'attemptId'>,
  touched?: AttemptItem[],
): Promise<Stored> {
  const stored = touched ?? (await readItems(attempt.id, positionsOf(sync.answers)));
  const changes = await workOutChanges(attempt, sync, stored);
  if (attempt.state === 'open') await saveChanges([changes]);
  return changes;
}

export async function saveChanges(all: Changes[]): Promise<void> {
  await Promise.all([
    saveItems(all.flatMap(({ items }) => items)),
    saveProgress(all.map(({ attempt }) => attempt)),
  ]);
}

/** What answers make of a locked attempt and its `stored` items. It announces them, so save them too. */
export async function workOutChanges(
  attempt: Attempt,
  { answers, position }: Omit<Sync, 'attemptId'>,
  stored: AttemptItem[],
): Promise<Changes> {
  const items = new Map(stored.map((item) => [item.position, item]));
  const { winners, refused } = await sortOut(attempt, answers, items);
  if (attempt.state !== 'open') return { attempt, refused, items: [] };

  const isJudgedNow = ({ isConfirmed, outcome }: AttemptItem): boolean =>
    attempt.keyRule === 'each-answer' && (isConfirmed || outcome !== null);
  const judged = await withVerdicts(attempt, winners.filter(isJudgedNow));
  const after = [...judged, ...winners.filter((item) => !isJudgedNow(item))];

  announceStragglers(attempt, winners, items);
  announceMarks(
    attempt.id,
    judged.filter((item) => item.outcome !== items.get(item.position)?.outcome),
  );

  const before = after.flatMap((item) => items.get(item.position) ?? []);
  const changeIn = (test: (item: AttemptItem) => boolean): number =>
    countWhere(after, test) - countWhere(before, test);
  const updated = {
    ...attempt,
    activeAt: now(),
    position: Math.min(position ?? attempt.position, attempt.itemCount - 1),
    answeredCount: attempt.answeredCount + changeIn((item) => responseOf(item) !== null),
    rightCount: attempt.rightCount + changeIn(({ outcome }) => outcome === 'right'),
    hasLateAnswers: attempt.hasLateAnswers || after.some(({ isLate }) => isLate),
  };
  return { attempt: updated, refused, items: after };
}
