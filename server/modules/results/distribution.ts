import type { Distribution, ScoreBand } from '@contract/results';
import { sumMarks } from '@server/modules/attempts';
import { readField, type RankingScope } from './ranking';

const MOST_BANDS = 10;
const ROUND_STEPS = [1, 2, 5];

interface Tally {
  score: number;
  people: number;
}

/** The narrowest of 1, 2, 5, 10, 20… marks that covers the paper in ten bands. */
function bandWidth(fullMarks: number): number {
  for (let scale = 1; ; scale *= 10) {
    const step = ROUND_STEPS.find((one) => one * scale * MOST_BANDS >= fullMarks);
    if (step) return step * scale;
  }
}

function toBands(tallies: Tally[], fullMarks: number): ScoreBand[] {
  const width = bandWidth(fullMarks);
  const length = Math.max(1, Math.ceil(fullMarks / width));
  const bands = Array.from({ length }, (_, index) => ({
    from: index * width,
    to: Math.min((index + 1) * width, fullMarks),
    count: 0,
  }));
  for (const { score, people } of tallies) {
    const band = bands[Math.min(Math.floor(score / width), length - 1)];
    if (band) band.count += people;
  }
  return bands;
}

/** A crowd shares one reading of its field, and so one count of it. */
const talliesOfFields = new WeakMap<object, Tally[]>();

/** From the lowest score to the highest. */
function tallyScores(field: { score: number }[]): Tally[] {
  const tallies: Tally[] = [];
  for (const { score } of field.toReversed()) {
    const last = tallies.at(-1);
    if (last?.score === score) last.people++;
    else tallies.push({ score, people: 1 });
  }
  return tallies;
}

/** The spread of a ranking's scores. */
export async function readDistribution(
  scope: RankingScope,
  fullMarks: number,
): Promise<Distribution> {
  const field = await readField(scope);
  const tallies = talliesOfFields.get(field) ?? tallyScores(field);
  talliesOfFields.set(field, tallies);
  const people = tallies.reduce((total, tally) => total + tally.people, 0);
  const allMarks = sumMarks(tallies.map((tally) => tally.score * tally.people));
  const highest = tallies.at(-1)?.score ?? null;
  return {
    count: people,
    average: people > 0 ? Math.round((100 * allMarks) / people) / 100 : null,
    highest,
    lowest: tallies[0]?.score ?? null,
    // A paper may have been worth more when it was sat than it is now.
    bands: toBands(tallies, Math.max(fullMarks, highest ?? 0)),
  };
}
