import fc from 'fast-check';
import { clipRanges, coveredMs, extendRanges, mergeRanges } from '@server/modules/study/ranges';

const SEEDED = { seed: 2027, numRuns: 300 };

const moment = fc.nat(60);
const range = fc.tuple(moment, moment).map(([a, b]) => [Math.min(a, b), Math.max(a, b)]);
const ranges = fc.array(range, { maxLength: 8 });

/** The plain model: every millisecond that some range holds. */
const momentsOf = (list) =>
  new Set(list.flatMap(([from, to]) => Array.from({ length: to - from }, (_, n) => from + n)));

test('merging keeps exactly the same moments, sorted and apart', () => {
  fc.assert(
    fc.property(ranges, (list) => {
      const merged = mergeRanges(list);
      expect(momentsOf(merged)).toEqual(momentsOf(list));
      expect(coveredMs(list)).toBe(momentsOf(list).size);
      const edges = merged.flat();
      expect(edges).toEqual([...new Set(edges)].sort((a, b) => a - b));
    }),
    SEEDED,
  );
});

test('neither order nor repetition changes a merge, and its input is left alone', () => {
  fc.assert(
    fc.property(ranges, ranges, (first, second) => {
      const untouched = JSON.stringify([first, second]);
      expect(mergeRanges([...second, ...first, ...second])).toEqual(
        mergeRanges([...first, ...second]),
      );
      expect(JSON.stringify([first, second])).toBe(untouched);
    }),
    SEEDED,
  );
});

test('clipping keeps the moments before the end and no others', () => {
  fc.assert(
    fc.property(ranges, moment, (list, end) => {
      const expected = [...momentsOf(list)].filter((at) => at < end);
      expect(momentsOf(clipRanges(list, end))).toEqual(new Set(expected));
    }),
    SEEDED,
  );
});

test('extending loses nothing known, and takes the earliest claims that fit the limit', () => {
  fc.assert(
    fc.property(ranges, ranges, moment, (known, claimed, limit) => {
      const held = momentsOf(known);
      const fresh = [...momentsOf(claimed)].filter((at) => !held.has(at)).sort((a, b) => a - b);
      const taken = fresh.slice(0, Math.max(0, limit - held.size));
      expect(momentsOf(extendRanges(known, claimed, limit))).toEqual(new Set([...held, ...taken]));
    }),
    SEEDED,
  );
});
