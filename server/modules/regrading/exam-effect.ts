import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { MAX_LISTED_CHANGES, type ExamEffect, type ScoreChange } from '@contract/regrading';
import { accounts } from '@server/modules/accounts';
import { attempts, sumMarks } from '@server/modules/attempts';
import { papers } from '@server/modules/papers';
import { rankedAttempts } from '@server/modules/results';
import { db } from '@server/runtime/context';
import { SECOND_MS } from '@server/runtime/time';

/** The marks that each attempt would gain, by its id. A loss is negative. */
type Gains = Map<string, number>;

type Places = Pick<ScoreChange, 'placeBefore' | 'placeAfter'>;
const UNRANKED: Places = { placeBefore: null, placeAfter: null };

/** As one parameter, since an exam may have more attempts than a statement has parameters. */
const isAmong = (gains: Gains): SQL =>
  sql`${attempts.id} = any(${`{${[...gains.keys()].join()}}`}::uuid[])`;

interface Contender {
  score: number;
  durationMs: number;
}

/** The order of `rankedAttempts`: by score, then by whole seconds. */
const byRank = (first: Contender, second: Contender): number =>
  second.score - first.score ||
  Math.floor(first.durationMs / SECOND_MS) - Math.floor(second.durationMs / SECOND_MS);

/** The places before and after of everyone in a ranking that the gains touch. */
async function readPlaces(gains: Gains): Promise<Map<string, Places>> {
  const scopes = await db()
    .selectDistinct({ kind: attempts.kind, sourceId: attempts.sourceId })
    .from(attempts)
    .where(and(isAmong(gains), inArray(attempts.kind, ['paper', 'competition'])));

  const places = new Map<string, Places>();
  for (const { kind, sourceId } of scopes) {
    if (!sourceId) continue;
    const regraded = (await db().select().from(rankedAttempts({ kind, sourceId })))
      .map((row) => ({ ...row, score: sumMarks([row.score, gains.get(row.attemptId) ?? 0]) }))
      .sort(byRank);
    let placeAfter = 0;
    for (const [index, row] of regraded.entries()) {
      const above = regraded[index - 1];
      if (!above || byRank(above, row) !== 0) placeAfter = index + 1;
      places.set(row.attemptId, { placeBefore: row.place, placeAfter });
    }
  }
  return places;
}

function passingOf(
  before: number,
  after: number,
  passMarks: number | null,
): ScoreChange['passing'] {
  if (passMarks === null) return null;
  const [passed, passes] = [before >= passMarks, after >= passMarks];
  if (passed === passes) return null;
  return passes ? 'gained' : 'lost';
}

async function readChanges(gains: Gains, places: Map<string, Places>): Promise<ScoreChange[]> {
  const rows = await db()
    .select({
      attemptId: attempts.id,
      title: attempts.title,
      score: attempts.score,
      state: attempts.state,
      name: accounts.name,
      passMarks: papers.passMarks,
    })
    .from(attempts)
    .innerJoin(accounts, eq(accounts.id, attempts.userId))
    .leftJoin(papers, eq(papers.id, attempts.paperId))
    .where(isAmong(gains))
    .orderBy(attempts.id);
  return rows.map(({ score, state, passMarks, ...row }) => {
    const scoreBefore = score ?? 0;
    const scoreAfter = sumMarks([scoreBefore, gains.get(row.attemptId) ?? 0]);
    const passing = state === 'graded' ? passingOf(scoreBefore, scoreAfter, passMarks) : null;
    return { ...row, scoreBefore, scoreAfter, passing, ...(places.get(row.attemptId) ?? UNRANKED) };
  });
}

const LAST_PLACE = Number.MAX_SAFE_INTEGER;

const byWeight = (first: ScoreChange, second: ScoreChange): number =>
  Number(second.passing !== null) - Number(first.passing !== null) ||
  (first.placeAfter ?? LAST_PLACE) - (second.placeAfter ?? LAST_PLACE);

export async function describeExamEffect(gains: Gains): Promise<ExamEffect> {
  const places = await readPlaces(gains);
  const changes = await readChanges(gains, places);
  const countOf = (test: (change: ScoreChange) => boolean): number => changes.filter(test).length;
  return {
    gainCount: countOf(({ scoreBefore, scoreAfter }) => scoreAfter > scoreBefore),
    lossCount: countOf(({ scoreBefore, scoreAfter }) => scoreAfter < scoreBefore),
    nowPassingCount: countOf(({ passing }) => passing === 'gained'),
    nowFailingCount: countOf(({ passing }) => passing === 'lost'),
    movedCount: [...places.values()].filter((one) => one.placeBefore !== one.placeAfter).length,
    changes: changes.sort(byWeight).slice(0, MAX_LISTED_CHANGES),
  };
}
