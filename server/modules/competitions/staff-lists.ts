import { and, desc, eq, sql, type SQL } from 'drizzle-orm';
import type { Page } from '@contract/common';
import type {
  CompetitionRecord,
  CompetitionRow,
  CompetitionRowQuery,
  EntrantRow,
  KeywordQuery,
  RoundResultQuery,
  RoundResultRow,
  StageRecord,
} from '@contract/competitions-staff';
import { accounts, matchesKeyword } from '@server/modules/accounts';
import { attempts, standingOf } from '@server/modules/attempts';
import { rankedAttempts } from '@server/modules/results';
import { phoneFor, seesPhones } from '@server/modules/staff';
import { db } from '@server/runtime/context';
import { containsText, selectPage } from '@server/runtime/database/queries';
import type { StaffMember } from '@server/runtime/http/route';
import { competitionSpans, isEntrantOfCompetition } from './overview';
import {
  countSitters,
  isAttemptAt,
  readCompetition,
  readCourseIds,
  readRound,
  readStages,
  roundsOf,
} from './records';
import { countMembers, readGroups } from './round-views';
import { scopeOf } from './standings';
import { competitions, entrants, groupMembers, groups } from './tables';
import { toWindow } from './windows';

const personColumns = { userId: accounts.id, name: accounts.name, phone: accounts.phone };

const toInstant = (time: Date | null): string | null => time?.toISOString() ?? null;

const isWantedPerson = (viewer: StaffMember, keyword?: string): SQL | undefined =>
  keyword ? matchesKeyword(keyword, seesPhones(viewer)) : undefined;

export async function listRows(query: CompetitionRowQuery): Promise<Page<CompetitionRow>> {
  const spans = competitionSpans();
  const { id, title, state } = competitions;
  const rows = db()
    .select({
      id,
      title,
      state,
      startsAt: spans.startsAt,
      endsAt: spans.endsAt,
      roundCount: sql`coalesce(${spans.roundCount}, 0)`.mapWith(Number),
      entrantCount: db().$count(entrants, isEntrantOfCompetition),
    })
    .from(competitions)
    .leftJoin(spans, eq(spans.competitionId, id))
    .where(
      and(
        query.keyword ? containsText(title, query.keyword) : undefined,
        query.state && eq(state, query.state),
      ),
    )
    .orderBy(desc(id));
  const { items, total } = await selectPage(rows.$dynamic(), query);
  return {
    total,
    items: items.map((row) => ({
      ...row,
      startsAt: toInstant(row.startsAt),
      endsAt: toInstant(row.endsAt),
    })),
  };
}

export async function readRecord(id: string): Promise<CompetitionRecord> {
  const competition = await readCompetition(id);
  const stages: StageRecord[] = [];
  for (const stage of await readStages(id)) {
    const stageGroups = await readGroups(stage.rounds);
    const sitters = await countSitters(stage.rounds.map((round) => round.id));
    const members = await countMembers(stageGroups.map((group) => group.id));
    const rounds = stage.rounds.map((round) => ({
      ...round,
      ...toWindow(round),
      sitterCount: sitters.get(round.id) ?? 0,
      groups: stageGroups
        .filter(({ roundId }) => roundId === round.id)
        .map((group) => ({ ...group, memberCount: members.get(group.id) ?? 0 })),
    }));
    stages.push({ ...stage, rounds, courseIds: await readCourseIds(stage.id) });
  }
  return { ...competition, stages };
}

export async function listEntrants(
  viewer: StaffMember,
  competitionId: string,
  query: KeywordQuery,
): Promise<Page<EntrantRow>> {
  await readCompetition(competitionId);
  const isTheirs = and(
    isAttemptAt(await roundsOf(competitionId)),
    eq(attempts.userId, accounts.id),
  );
  const rows = db()
    .select({
      ...personColumns,
      joinedAt: entrants.joinedAt,
      satCount: db().$count(attempts, isTheirs),
    })
    .from(entrants)
    .innerJoin(accounts, eq(accounts.id, entrants.userId))
    .where(and(eq(entrants.competitionId, competitionId), isWantedPerson(viewer, query.keyword)))
    .orderBy(desc(entrants.joinedAt), entrants.userId);
  const { items, total } = await selectPage(rows.$dynamic(), query);
  return {
    total,
    items: items.map((row) => ({
      ...row,
      phone: phoneFor(viewer, row.phone),
      joinedAt: row.joinedAt.toISOString(),
    })),
  };
}

export async function listRoundResults(
  viewer: StaffMember,
  roundId: string,
  query: RoundResultQuery,
): Promise<Page<RoundResultRow>> {
  const round = await readRound(roundId);
  const scope = scopeOf(round.id, query.groupId);
  const ranked = rankedAttempts(scope);
  const isTheirGroup = and(
    eq(groupMembers.roundId, round.id),
    eq(groupMembers.userId, accounts.id),
  );
  const rows = db()
    .select({
      ...personColumns,
      attempt: attempts,
      groupName: groups.name,
      place: ranked.place,
      rankedScore: ranked.score,
    })
    .from(attempts)
    .innerJoin(accounts, eq(accounts.id, attempts.userId))
    .leftJoin(ranked, eq(ranked.attemptId, attempts.id))
    .leftJoin(groupMembers, isTheirGroup)
    .leftJoin(groups, eq(groups.id, groupMembers.groupId))
    .where(and(isAttemptAt([round]), scope.where, isWantedPerson(viewer, query.keyword)))
    .orderBy(ranked.place, attempts.id);
  const { items, total } = await selectPage(rows.$dynamic(), query);
  return {
    total,
    items: items.map(({ attempt, rankedScore, ...row }) => ({
      ...attempt,
      ...row,
      phone: phoneFor(viewer, row.phone),
      state: standingOf(attempt).state,
      score: rankedScore ?? attempt.score,
      handedInAt: toInstant(attempt.handedInAt),
    })),
  };
}
