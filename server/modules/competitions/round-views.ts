import { and, eq, inArray } from 'drizzle-orm';
import type { Round } from '@contract/competitions';
import { attempts, standingOf } from '@server/modules/attempts';
import { db, now } from '@server/runtime/context';
import { countForCrowd } from '@server/runtime/crowds';
import { countEach, onlyRow } from '@server/runtime/database/queries';
import { MINUTE_MS, SECOND_MS } from '@server/runtime/time';
import {
  countSitters,
  isAttemptAt,
  listRounds,
  readPublished,
  readStage,
  type StoredRound,
} from './records';
import { groupMembers, groups, rounds } from './tables';
import { toWindow } from './windows';

/** How soon to look again when results are overdue, as they are while somebody has extra time. */
const RECHECK_MS = 15 * SECOND_MS;

const idsOf = (some: { id: string }[]): string[] => some.map(({ id }) => id);

export const resultsAtOf = (round: Pick<StoredRound, 'endsAt' | 'graceMinutes'>): Date =>
  new Date(round.endsAt.getTime() + round.graceMinutes * MINUTE_MS);

export function readGroups(
  some: { id: string }[],
): Promise<{ id: string; roundId: string; name: string }[]> {
  const { id, roundId, name, position } = groups;
  return db()
    .select({ id, roundId, name })
    .from(groups)
    .where(inArray(roundId, idsOf(some)))
    .orderBy(position);
}

export const countMembers = (groupIds: string[]): Promise<Map<unknown, number>> =>
  countEach(groupMembers.groupId, groupIds);

function untilNextChange(round: StoredRound): number | null {
  if (!round.awaitsResults) return null;
  const next = [round.startsAt, round.endsAt, resultsAtOf(round)].find((time) => time > now());
  return next ? next.getTime() - now().getTime() : RECHECK_MS;
}

async function readMyPart(
  userId: string | null,
  some: StoredRound[],
): Promise<(roundId: string) => Pick<Round, 'myGroupId' | 'myAttempt'>> {
  if (!userId) return () => ({ myGroupId: null, myAttempt: null });
  const memberships = await db()
    .select()
    .from(groupMembers)
    .where(and(eq(groupMembers.userId, userId), inArray(groupMembers.roundId, idsOf(some))));
  // Merged accounts can have two attempts at a round. As in the ranking, the first counts.
  const mine = await db()
    .select()
    .from(attempts)
    .where(and(eq(attempts.userId, userId), isAttemptAt(some)))
    .orderBy(attempts.createdAt, attempts.id);
  return (roundId) => {
    const attempt = mine.find(({ sourceId }) => sourceId === roundId);
    return {
      myGroupId: memberships.find((one) => one.roundId === roundId)?.groupId ?? null,
      myAttempt: attempt ? { id: attempt.id, state: standingOf(attempt).state } : null,
    };
  };
}

async function showRounds(viewerId: string | null, some: StoredRound[]): Promise<Round[]> {
  const allGroups = await readGroups(some);
  const memberCountOf = await countForCrowd('group members', allGroups, countMembers);
  const sitterCountOf = await countForCrowd('sitters', some, countSitters);
  const myPartIn = await readMyPart(viewerId, some);
  return some.map((round) => ({
    ...round,
    ...toWindow(round),
    ...myPartIn(round.id),
    resultsAt: resultsAtOf(round).toISOString(),
    hasResults: !round.awaitsResults,
    changesInMs: untilNextChange(round),
    sitterCount: sitterCountOf(round.id),
    groups: allGroups
      .filter(({ roundId }) => roundId === round.id)
      .map((group) => ({ ...group, memberCount: memberCountOf(group.id) })),
  }));
}

export async function showRound(viewerId: string, round: StoredRound): Promise<Round> {
  return onlyRow(await showRounds(viewerId, [round]));
}

export async function listStageRounds(viewerId: string | null, stageId: string): Promise<Round[]> {
  await readPublished((await readStage(stageId)).competitionId);
  return showRounds(viewerId, await listRounds(eq(rounds.stageId, stageId)));
}
