import { LRUCache } from 'lru-cache';
import { currentSchool } from './context';

/** From this many people on, work that each does over all the others would swamp the server. */
export const CROWD = 200;

const FRESH_MS = 3000;

/** How long a stale reading may serve while the next is being taken. */
const GRACE_MS = 7000;

const kept = new LRUCache<string, { value: unknown; readAtMs: number }>({ max: 200 });

/**
 * Reads something that sums up many people. For a few it is always current. For a crowd, one
 * caller reads it afresh after `freshMs` while the others go on with the last reading.
 */
export async function readForCrowd<Value>(
  name: string,
  read: () => Promise<Value>,
  countPeople: (value: Value) => number,
  freshMs = FRESH_MS,
): Promise<Value> {
  const key = `${currentSchool().id} ${name}`;
  const last = kept.get(key);
  if (last && performance.now() - last.readAtMs < freshMs) return last.value as Value;
  if (last) last.readAtMs = performance.now();

  const value = await read();
  const reading = { value, readAtMs: performance.now() };
  if (countPeople(value) >= CROWD) kept.set(key, reading, { ttl: freshMs + GRACE_MS });
  else kept.delete(key);
  return value;
}
