import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { attempts } from '@server/modules/attempts';
import { papers } from '@server/modules/papers';
import { products } from '@server/modules/products';
import { db } from '@server/runtime/context';
import {
  anyRow,
  countEach,
  foundRow,
  lockName,
  lockNameShared,
} from '@server/runtime/database/queries';
import { notFound } from '@server/runtime/errors';
import { awaitsResults, isAttemptAtRound } from './embargo';
import {
  competitions,
  rounds,
  stageCourses,
  stages,
  type StoredCompetition,
  type StoredStage,
} from './tables';

const MISSING = '大赛不存在或已下架';

export async function readCompetition(id: string): Promise<StoredCompetition> {
  return foundRow(await db().select().from(competitions).where(eq(competitions.id, id)), MISSING);
}

export async function readPublished(id: string): Promise<StoredCompetition> {
  const competition = await readCompetition(id);
  if (competition.state !== 'published') throw notFound(MISSING);
  return competition;
}

/** Begins every change by staff. It waits for sign-ups and starts, and holds off new ones. */
export async function lockCompetition(id: string): Promise<StoredCompetition> {
  await lockName(`competition:${id.toLowerCase()}`);
  return readCompetition(id);
}

/** Keeps staff from changing a competition. Many can hold it at once. */
export function holdCompetition(id: string): Promise<void> {
  return lockNameShared(`competition:${id.toLowerCase()}`);
}

export async function readStage(id: string): Promise<StoredStage> {
  return foundRow(await db().select().from(stages).where(eq(stages.id, id)), '这个阶段不存在');
}

export async function readCourseIds(stageId: string): Promise<string[]> {
  const rows = await db()
    .select({ id: stageCourses.courseId })
    .from(stageCourses)
    .where(eq(stageCourses.stageId, stageId))
    .orderBy(stageCourses.position);
  return rows.map(({ id }) => id);
}

/** In order of time. The condition may name `rounds` or `stages`. */
export function listRounds(where: SQL) {
  return db()
    .select({
      id: rounds.id,
      competitionId: stages.competitionId,
      stageId: rounds.stageId,
      name: rounds.name,
      startsAt: rounds.startsAt,
      endsAt: rounds.endsAt,
      version: rounds.version,
      paperId: rounds.paperId,
      paperTitle: products.title,
      questionCount: papers.questionCount,
      fullMarks: papers.fullMarks,
      durationMinutes: papers.durationMinutes,
      graceMinutes: papers.graceMinutes,
      isSat: anyRow(attempts, isAttemptAtRound),
      awaitsResults: awaitsResults(),
    })
    .from(rounds)
    .innerJoin(stages, eq(stages.id, rounds.stageId))
    .innerJoin(papers, eq(papers.id, rounds.paperId))
    .innerJoin(products, eq(products.id, rounds.paperId))
    .where(where)
    .orderBy(rounds.startsAt, rounds.id);
}
export type StoredRound = Awaited<ReturnType<typeof listRounds>>[number];

export const roundsOf = (competitionId: string): Promise<StoredRound[]> =>
  listRounds(eq(stages.competitionId, competitionId));

export async function readRound(id: string): Promise<StoredRound> {
  return foundRow(await listRounds(eq(rounds.id, id)), '这一场不存在或已取消');
}

export async function readPublishedRound(id: string): Promise<StoredRound> {
  const round = await readRound(id);
  await readPublished(round.competitionId);
  return round;
}

/** Each stage with its rounds: in the order of their first rounds, and then those that have none. */
export async function readStages(
  competitionId: string,
): Promise<(StoredStage & { rounds: StoredRound[] })[]> {
  const all = await roundsOf(competitionId);
  const rows = await db()
    .select()
    .from(stages)
    .where(eq(stages.competitionId, competitionId))
    .orderBy(stages.id);
  const order = [...all.map(({ stageId }) => stageId), ...rows.map(({ id }) => id)];
  return rows
    .sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id))
    .map((stage) => ({ ...stage, rounds: all.filter(({ stageId }) => stageId === stage.id) }));
}

/** The condition on `attempts` for those at some rounds. */
export function isAttemptAt(some: { id: string }[]): SQL | undefined {
  const ids = some.map(({ id }) => id);
  return and(eq(attempts.kind, 'competition'), inArray(attempts.sourceId, ids));
}

/** A round's id is no other kind's source. Asking for the kind too would read rows beside the index. */
export const countSitters = (roundIds: string[]): Promise<Map<unknown, number>> =>
  countEach(attempts.sourceId, roundIds);

export async function hasSat(userId: string, some: { id: string }[]): Promise<boolean> {
  return (await db().$count(attempts, and(isAttemptAt(some), eq(attempts.userId, userId)))) > 0;
}
