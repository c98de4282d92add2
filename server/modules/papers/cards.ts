import { and, count, countDistinct, eq, max, ne, sql } from 'drizzle-orm';
import type { PaperCard } from '@contract/papers';
import { attempts } from '@server/modules/attempts';
import { db } from '@server/runtime/context';
import { countForCrowd } from '@server/runtime/crowds';
import { MINUTE_MS } from '@server/runtime/time';
import { isAttemptAt, judgeAccess } from './access';
import type { Paper } from './records';
import { toInstant, windowOf } from './schedule';

type Mine = PaperCard['mine'];

const NEVER_SAT: Mine = { attemptCount: 0, hasOpenAttempt: false, bestScore: null };

async function countSitters(paperIds: string[]): Promise<Map<string | null, number>> {
  const rows = await db()
    .select({ paperId: attempts.sourceId, people: countDistinct(attempts.userId) })
    .from(attempts)
    .where(and(isAttemptAt(paperIds), ne(attempts.state, 'open')))
    .groupBy(attempts.sourceId);
  return new Map(rows.map(({ paperId, people }) => [paperId, people]));
}

async function readMine(paperIds: string[], userId: string): Promise<Map<string | null, Mine>> {
  const bestScore = sql`${max(attempts.score)} filter (where ${eq(attempts.state, 'graded')})`;
  const rows = await db()
    .select({
      paperId: attempts.sourceId,
      attemptCount: count(),
      hasOpenAttempt: sql<boolean>`bool_or(${eq(attempts.state, 'open')})`,
      bestScore: bestScore.mapWith(Number),
    })
    .from(attempts)
    .where(isAttemptAt(paperIds, userId))
    .groupBy(attempts.sourceId);
  return new Map(rows.map(({ paperId, ...mine }) => [paperId, mine]));
}

/** In the order given, with a fixed number of queries. */
export async function toPaperCards(batch: Paper[], viewerId: string | null): Promise<PaperCard[]> {
  const ids = batch.map(({ id }) => id);
  const accessTo = await judgeAccess(batch, viewerId);
  const sitterCountOf = await countForCrowd('sitters', batch, countSitters, MINUTE_MS);
  const mine = viewerId ? await readMine(ids, viewerId) : undefined;
  return batch.map((paper) => ({
    ...paper,
    startsAt: toInstant(paper.startsAt),
    endsAt: toInstant(paper.endsAt),
    window: windowOf(paper),
    access: accessTo(paper),
    sitterCount: sitterCountOf(paper.id),
    mine: mine?.get(paper.id) ?? NEVER_SAT,
  }));
}
