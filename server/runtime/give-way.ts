import { setImmediate } from 'node:timers';
import { setTimeout } from 'node:timers/promises';

/** A request needs several turns of the event loop, so one turn would be too little. */
const PAUSE_MS = 3;
const LONGEST_STRETCH_MS = 25;

/**
 * Lets waiting requests be served. Long work calls it between its transactions: the embedded
 * database answers on the main thread, so awaiting a query gives nobody else a turn.
 */
export const giveWay = (): Promise<void> => setTimeout(PAUSE_MS);

/** Undefined once the event loop has had a turn. */
let busySinceMs: number | undefined;

/** Gives way only if the callers of this have long kept the event loop from turning. */
export async function giveWayIfOverdue(): Promise<void> {
  if (busySinceMs === undefined) {
    busySinceMs = performance.now();
    setImmediate(() => (busySinceMs = undefined));
  } else if (performance.now() - busySinceMs >= LONGEST_STRETCH_MS) {
    await giveWay();
  }
}

/** Like `map`, for more items than can be worked through without giving way. */
export async function mapGivingWay<Item, Result>(
  items: readonly Item[],
  convert: (item: Item, index: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let resumedAt = performance.now();
  for (const [index, item] of items.entries()) {
    results.push(convert(item, index));
    if (performance.now() - resumedAt < LONGEST_STRETCH_MS) continue;
    await giveWay();
    resumedAt = performance.now();
  }
  return results;
}
