import { and, eq, inArray } from 'drizzle-orm';
import type { CompetitionReport, RankQuery, Round, RoundRanking } from '@contract/competitions';
import { attempts, lockCurrent, standingOf, type Attempt } from '@server/modules/attempts';
import {
  readDistribution,
  readPlacing,
  readPointBreakdown,
  readRanking,
  type RankingScope,
} from '@server/modules/results';
import { db } from '@server/runtime/context';
import { conflict, notFound } from '@server/runtime/errors';
import { readCompetition, readPublishedRound, readRound } from './records';
import { readGroups, showRound } from './round-views';
import { groupMembers } from './tables';

type Result = NonNullable<CompetitionReport['result']>;

export function scopeOf(roundId: string, groupId?: string): RankingScope {
  const everybody = { kind: 'competition', sourceId: roundId } as const;
  if (!groupId) return everybody;
  const members = db()
    .select({ userId: groupMembers.userId })
    .from(groupMembers)
    .where(and(eq(groupMembers.roundId, roundId), eq(groupMembers.groupId, groupId)));
  return { ...everybody, where: inArray(attempts.userId, members) };
}

export async function readRoundRanking(userId: string, query: RankQuery): Promise<RoundRanking> {
  const { nodeId, groupId } = query;
  const round = await readPublishedRound(nodeId);
  if (round.awaitsResults) throw conflict('排名还没有公布，请等所有人考完');
  if (groupId && !(await readGroups([round])).some(({ id }) => id === groupId)) {
    throw notFound('这个分组不存在');
  }
  const scope = scopeOf(round.id, groupId);
  return { ...(await readRanking(scope, userId, query)), mine: await readPlacing(scope, userId) };
}

async function readResult(attempt: Attempt, { id, myGroupId }: Round): Promise<Result> {
  const { userId, score, fullMarks, rightCount } = attempt;
  return {
    score: score ?? 0,
    fullMarks,
    rightCount,
    overall: await readPlacing(scopeOf(id), userId),
    inGroup: myGroupId ? await readPlacing(scopeOf(id, myGroupId), userId) : null,
    distribution: await readDistribution(scopeOf(id), fullMarks),
    points: await readPointBreakdown(attempt),
  };
}

export async function readReport(userId: string, attemptId: string): Promise<CompetitionReport> {
  const attempt = await lockCurrent(attemptId, userId);
  if (attempt.kind !== 'competition' || !attempt.sourceId) throw notFound('这不是模考大赛的成绩');
  const round = await showRound(userId, await readRound(attempt.sourceId));
  const { title, state } = await readCompetition(round.competitionId);
  return {
    competitionTitle: title,
    isListed: state === 'published',
    round,
    state: standingOf(attempt).state,
    essayMarker: attempt.essayMarker,
    itemCount: attempt.itemCount,
    answeredCount: attempt.answeredCount,
    durationMs: attempt.durationMs,
    result: round.hasResults ? await readResult(attempt, round) : null,
  };
}
