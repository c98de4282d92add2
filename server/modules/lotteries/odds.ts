import { randomInt } from 'node:crypto';
import { CERTAIN } from '@contract/lotteries';

/** `roll` gives a whole number below its argument. Only tests replace the secure source. */
export function pickSlot<Slot extends { odds: number }>(
  slots: Slot[],
  roll: (below: number) => number = randomInt,
): Slot | undefined {
  let rest = roll(CERTAIN);
  return slots.find(({ odds }) => (rest -= odds) < 0);
}
