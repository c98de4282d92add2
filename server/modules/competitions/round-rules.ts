import type { RoundDraft } from '@contract/competitions-staff';
import { countAttempts, readPaper } from '@server/modules/papers';
import { now } from '@server/runtime/context';
import { invalidField } from '@server/runtime/errors';
import type { StoredRound } from './records';
import { statusOf } from './windows';

export const isSameTime = (stored: Date, given: string): boolean =>
  stored.getTime() === Date.parse(given);

export function assertEndsInFuture({ endsAt }: RoundDraft): void {
  if (new Date(endsAt) <= now()) throw invalidField('endsAt', '结束时间已经过去了，请重新选择');
}

export function assertDraftSound({ startsAt, endsAt, groups }: RoundDraft): void {
  if (Date.parse(endsAt) <= Date.parse(startsAt)) {
    throw invalidField('endsAt', '结束时间要晚于开考时间');
  }
  const names = groups.map(({ name }) => name);
  const repeat = names.findIndex((name, index) => names.indexOf(name) < index);
  if (repeat >= 0) throw invalidField(`groups.${repeat}.name`, '分组的名称不能重复');
}

export async function assertPaperFit(paperId: string): Promise<void> {
  const { title, questionCount, isListed, state } = await readPaper(paperId);
  if (questionCount === 0) throw invalidField('paperId', `“${title}”里还没有题目`);
  if (isListed && state !== 'draft') {
    throw invalidField('paperId', `“${title}”对学员发布过，有人会提前看到题目。请换一份草稿试卷`);
  }
  if ((await countAttempts(paperId)) > 0) {
    throw invalidField('paperId', `“${title}”已经有学员做过，题目不再保密。请换一份草稿试卷`);
  }
}

/** Those who have sat a round did so with its paper, in its window and in their groups. */
export function assertFairToSitters(before: StoredRound, edit: RoundDraft): void {
  const refuse = (field: keyof RoundDraft, rule: string): never => {
    throw invalidField(field, `已经有学员参考，${rule}`);
  };
  if (edit.paperId !== before.paperId) refuse('paperId', '不能更换试卷');
  if (!isSameTime(before.startsAt, edit.startsAt)) refuse('startsAt', '不能修改开考时间');
  if (isSameTime(before.endsAt, edit.endsAt)) return;
  if (statusOf(before) === 'ended') refuse('endsAt', '这一场结束后不能再延长');
  if (new Date(edit.endsAt) < before.endsAt) refuse('endsAt', '结束时间只能延后');
}
