import fc from 'fast-check';
import { believableMs } from '@server/modules/study/believable-time';

const SEEDED = { seed: 2027, numRuns: 300 };

/** Credits the sittings in the order given, as reports arriving at `now`. */
function credit(claims, now) {
  const credited = [];
  for (const { openedAt, studiedMs } of claims) {
    const allowedMs = believableMs(openedAt, credited, now);
    credited.push({ openedAt, studiedMs: Math.min(studiedMs, allowedMs) });
  }
  return credited;
}

const sitting = fc.record({ gapMs: fc.nat(50), studiedMs: fc.nat(100), arrival: fc.nat() });
const sittings = fc.array(sitting, { minLength: 1, maxLength: 8 });
const byArrival = (a, b) => a.arrival - b.arrival;

test('sittings held one after another are believed in full, in whatever order they arrive', () => {
  fc.assert(
    fc.property(sittings, (plan) => {
      let time = 0;
      const held = plan.map((one) => {
        const openedAt = new Date(time + one.gapMs);
        time += one.gapMs + one.studiedMs;
        return { ...one, openedAt };
      });
      held.sort(byArrival);
      const believed = credit(held, new Date(time)).map((one) => one.studiedMs);
      expect(believed).toEqual(held.map((one) => one.studiedMs));
    }),
    SEEDED,
  );
});

test('sittings held side by side get no more time together than has passed', () => {
  fc.assert(
    fc.property(sittings, (plan) => {
      const claims = plan.map((one) => ({ ...one, openedAt: new Date(one.gapMs) }));
      const believed = credit(claims.sort(byArrival), new Date(100));
      const totalMs = believed.reduce((total, one) => total + one.studiedMs, 0);
      expect(totalMs).toBeLessThanOrEqual(100 - Math.min(...plan.map((one) => one.gapMs)));
    }),
    SEEDED,
  );
});
