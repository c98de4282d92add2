import type { TimeRange } from '@contract/study';

const MAX_STORED_RANGES = 1000;

/** The same moments as sorted ranges that neither overlap nor touch. */
export function mergeRanges(ranges: readonly TimeRange[]): TimeRange[] {
  const merged: TimeRange[] = [];
  const sorted = ranges.filter(([from, to]) => from < to).sort(([a], [b]) => a - b);
  for (const [from, to] of sorted) {
    const last = merged.at(-1);
    if (last && from <= last[1]) last[1] = Math.max(last[1], to);
    else merged.push([from, to]);
  }
  return merged;
}

export function coveredMs(ranges: readonly TimeRange[]): number {
  return mergeRanges(ranges).reduce((total, [from, to]) => total + to - from, 0);
}

/** The parts of the ranges that lie within a lesson of this length. */
export function clipRanges(ranges: readonly TimeRange[], durationMs: number): TimeRange[] {
  return mergeRanges(ranges.map(([from, to]) => [from, Math.min(to, durationMs)]));
}

/** The parts of `ranges` that `known` does not cover. */
function subtractRanges(ranges: readonly TimeRange[], known: readonly TimeRange[]): TimeRange[] {
  const holes = mergeRanges(known);
  return mergeRanges(ranges).flatMap(([from, to]) => {
    const parts: TimeRange[] = [];
    let start = from;
    for (const [holeFrom, holeTo] of holes) {
      if (holeTo <= start || holeFrom >= to) continue;
      parts.push([start, holeFrom]);
      start = holeTo;
    }
    return mergeRanges([...parts, [start, to]]);
  });
}

/** Adds `claimed` to `known`, earliest moments first, until they cover `limitMs` together. */
export function extendRanges(
  known: readonly TimeRange[],
  claimed: readonly TimeRange[],
  limitMs: number,
): TimeRange[] {
  let spareMs = Math.max(0, limitMs - coveredMs(known));
  const added = subtractRanges(claimed, known).map(([from, to]): TimeRange => {
    const lengthMs = Math.min(to - from, spareMs);
    spareMs -= lengthMs;
    return [from, from + lengthMs];
  });
  return mergeRanges([...known, ...added]);
}

/** Drops the shortest, so that a record stays small however finely a lesson is skipped through. */
export function storableRanges(ranges: readonly TimeRange[]): TimeRange[] {
  const lengthOf = ([from, to]: TimeRange): number => to - from;
  const longestFirst = mergeRanges(ranges).sort((a, b) => lengthOf(b) - lengthOf(a));
  return mergeRanges(longestFirst.slice(0, MAX_STORED_RANGES));
}
