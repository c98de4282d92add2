import { randomInt } from 'node:crypto';
import { CERTAIN } from '@contract/lotteries';

/** Gives a whole number below its argument. Only tests and the demo replace the secure source. */
export type Roll = (below: number) => number;

export function pickSlot<Slot extends { odds: number }>(
  slots: Slot[],
  roll: Roll = randomInt,
): Slot | undefined {
  let rest = roll(CERTAIN);
  return slots.find(({ odds }) => (rest -= odds) < 0);
}
