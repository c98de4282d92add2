import { eq, inArray } from 'drizzle-orm';
import { COMPETITION_LIMITS, type RoundDraft } from '@contract/competitions-staff';
import { attempts } from '@server/modules/attempts';
import { db } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import { claimVersion } from '@server/runtime/database/versions';
import { conflict, invalidField } from '@server/runtime/errors';
import { describeChanges, type AuditNote } from '@server/runtime/http/audit';
import {
  isAttemptAt,
  lockCompetition,
  readRound,
  readStage,
  roundsOf,
  type StoredRound,
} from './records';
import { forgetReminders, remindAfresh, rewordReminders } from './reminders';
import {
  assertDraftSound,
  assertEndsInFuture,
  assertFairToSitters,
  assertPaperFit,
  isSameTime,
} from './round-rules';
import { countMembers, readGroups, resultsAtOf } from './round-views';
import { groups, rounds, type StoredCompetition } from './tables';
import { showTime, type Span } from './windows';

function columnsOf(draft: RoundDraft): Span & Pick<RoundDraft, 'name' | 'paperId'> {
  const { name, paperId, startsAt, endsAt } = draft;
  return { name, paperId, startsAt: new Date(startsAt), endsAt: new Date(endsAt) };
}

async function lockRound(id: string): Promise<[StoredCompetition, StoredRound]> {
  const competition = await lockCompetition((await readRound(id)).competitionId);
  return [competition, await readRound(id)];
}

/** A group that stays keeps its members, whatever it is now called. */
async function saveGroups(round: StoredRound, wanted: RoundDraft['groups']): Promise<void> {
  const existing = await readGroups([round]);
  // Starting fixes a person's group, so those who have started would belong to none.
  if (round.isSat && existing.length === 0 && wanted.length > 0) {
    throw invalidField('groups', '已经有学员参考，不能再改为分组');
  }
  const dropped = existing.filter(({ id }) => !wanted.some((group) => group.id === id));
  const droppedIds = dropped.map(({ id }) => id);
  const members = await countMembers(droppedIds);
  const inUse = dropped.find(({ id }) => members.has(id));
  if (inUse && round.isSat) {
    throw invalidField('groups', `已经有学员参考，不能删除有人选择的“${inUse.name}”`);
  }
  await db().delete(groups).where(inArray(groups.id, droppedIds));

  for (const [position, { id, name }] of wanted.entries()) {
    const kept = existing.find((group) => group.id === id);
    if (kept) await db().update(groups).set({ name, position }).where(eq(groups.id, kept.id));
    else await db().insert(groups).values({ roundId: round.id, name, position });
  }
}

export async function addRound(
  stageId: string,
  draft: RoundDraft,
): Promise<AuditNote & { id: string }> {
  const { title } = await lockCompetition((await readStage(stageId)).competitionId);
  if (
    (await db().$count(rounds, eq(rounds.stageId, stageId))) >= COMPETITION_LIMITS.roundsPerStage
  ) {
    throw conflict(`一个阶段最多 ${COMPETITION_LIMITS.roundsPerStage} 个场次`);
  }
  assertDraftSound(draft);
  await assertPaperFit(draft.paperId);
  const values = { stageId, ...columnsOf(draft) };
  const { id } = onlyRow(await db().insert(rounds).values(values).returning());
  const round = await readRound(id);
  await saveGroups(round, draft.groups);
  await remindAfresh(round);
  return { id, target: `${title} · ${round.name}` };
}

async function withGroupNames(round: StoredRound): Promise<StoredRound & { groups: string[] }> {
  return { ...round, groups: (await readGroups([round])).map(({ name }) => name) };
}

export async function editRound(
  id: string,
  edit: RoundDraft & { version: number },
): Promise<AuditNote> {
  const [competition, stored] = await lockRound(id);
  const before = await withGroupNames(stored);
  const isEndMoved = !isSameTime(before.endsAt, edit.endsAt);
  await claimVersion(rounds, eq(rounds.id, id), edit.version);
  assertDraftSound(edit);
  if (before.isSat) assertFairToSitters(before, edit);
  if (isEndMoved) assertEndsInFuture(edit);
  if (edit.paperId !== before.paperId) await assertPaperFit(edit.paperId);

  await db().update(rounds).set(columnsOf(edit)).where(eq(rounds.id, id));
  await saveGroups(before, edit.groups);
  const after = await withGroupNames(await readRound(id));
  if (isEndMoved) {
    await db()
      .update(attempts)
      .set({ keysAt: resultsAtOf(after) })
      .where(isAttemptAt([after]));
  }
  if (isSameTime(before.startsAt, edit.startsAt)) await rewordReminders(competition, after);
  else await remindAfresh(after);

  const changes = describeChanges(before, after, {
    name: '名称',
    paperTitle: '试卷',
    startsAt: ['开考时间', showTime],
    endsAt: ['结束时间', showTime],
    groups: '分组',
  });
  return { target: `${competition.title} · ${after.name}`, changes };
}

export async function deleteRound(id: string): Promise<AuditNote> {
  const [competition, round] = await lockRound(id);
  if (round.isSat) throw conflict(`“${round.name}”已经有学员参考，不能删除`);
  if (competition.state === 'published' && (await roundsOf(competition.id)).length === 1) {
    throw conflict('这是大赛唯一的场次，请先下架大赛，再删除');
  }
  await forgetReminders([round]);
  await db().delete(rounds).where(eq(rounds.id, id));
  return { target: `${competition.title} · ${round.name}` };
}
