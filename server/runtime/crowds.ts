import { LRUCache } from 'lru-cache';
import { afterCommit, currentRuntime, currentSchool, transaction } from './context';
import { rootCause } from './errors';
import { MINUTE_MS } from './time';

/** From this many people on, work that each does over all the others would swamp the server. */
export const CROWD = 200;

const FRESH_MS = 3000;

/** A slow reading stays fresh for longer, so that renewing it takes at most this share of the time. */
const RENEWING_SHARE = 0.1;

const GRACE_MS = 7000;

interface Keeping {
  freshMs?: number;
  /** How long a stale reading may still serve, at least, while the next is being taken. */
  graceMs?: number;
}

interface Reading {
  value: unknown;
  staleAtMs: number;
}

const kept = new LRUCache<string, Reading>({ max: 200 });

/**
 * Reads something that sums up many people. For a few it is always current. For a crowd, callers
 * share the last reading, and after `freshMs` one of them has it renewed without waiting for that.
 */
export async function readForCrowd<Value>(
  name: string,
  read: () => Promise<Value>,
  countPeople: (value: Value) => number,
  { freshMs = FRESH_MS, graceMs = GRACE_MS }: Keeping = {},
): Promise<Value> {
  const key = `${currentSchool().id} ${name}`;

  async function readAndKeep(): Promise<Value> {
    const sinceMs = performance.now();
    const value = await read();
    const lifeMs = Math.ceil(Math.max(freshMs, (performance.now() - sinceMs) / RENEWING_SHARE));
    const ttl = lifeMs + Math.max(lifeMs, graceMs);
    if (countPeople(value) < CROWD) kept.delete(key);
    else kept.set(key, { value, staleAtMs: performance.now() + lifeMs }, { ttl });
    return value;
  }

  function renewIfStale(reading: Reading): void {
    if (performance.now() < reading.staleAtMs) return;
    reading.staleAtMs = Infinity;
    const { log } = currentRuntime();
    // Should this fail, the reading expires, and the next caller takes one itself.
    transaction(readAndKeep).catch((error: unknown) =>
      log.warn({ err: rootCause(error) }, 'A shared reading could not be renewed'),
    );
  }

  const last = kept.get(key);
  if (!last) return readAndKeep();
  afterCommit(() => renewIfStale(last));
  return last.value as Value;
}

export type CountOf = (id: string) => number;

/**
 * Counts to show beside some records. When one of them has a crowd, all are a shared reading. Nothing
 * is decided by them, so a reader after a pause gets those of a minute ago rather than a wait.
 */
export async function countForCrowd(
  name: string,
  records: { id: string }[],
  countAll: (ids: string[]) => Promise<Map<unknown, number>>,
  freshMs?: number,
): Promise<CountOf> {
  const ids = records.map(({ id }) => id).sort();
  const counts = await readForCrowd(
    `${name} ${ids.join()}`,
    () => countAll(ids),
    (all) => Math.max(0, ...all.values()),
    { freshMs, graceMs: MINUTE_MS },
  );
  return (id) => counts.get(id) ?? 0;
}
