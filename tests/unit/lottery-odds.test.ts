import { createHash } from 'node:crypto';
import { CERTAIN } from '@contract/lotteries';
import { pickSlot } from '@server/modules/lotteries/odds';

const SLOTS = [1, 50, 1200, 3749].map((odds) => ({ odds }));
const DRAWS = 100_000;

const winsOf = (results, slot) => results.filter((result) => result === slot).length;

test('every possible roll together gives each slot exactly its odds', () => {
  const results = Array.from({ length: CERTAIN }, (_, roll) => pickSlot(SLOTS, () => roll));
  expect(SLOTS.map((slot) => winsOf(results, slot))).toEqual([1, 50, 1200, 3749]);
});

test('100,000 seeded draws match the odds within four standard deviations', () => {
  const seeded = (index) => (below) =>
    createHash('sha256').update(`seed:${index}`).digest().readUInt32BE() % below;
  const results = Array.from({ length: DRAWS }, (_, index) => pickSlot(SLOTS, seeded(index)));
  for (const slot of [...SLOTS, undefined]) {
    const chance = (slot?.odds ?? 5000) / CERTAIN;
    const deviation = Math.sqrt(DRAWS * chance * (1 - chance));
    expect(Math.abs(winsOf(results, slot) - DRAWS * chance)).toBeLessThan(4 * deviation);
  }
});
