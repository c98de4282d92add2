import { lte } from 'drizzle-orm';
import { db, now, transaction, withRuntime, type Runtime } from '../context';
import { refreshStatistics } from '../database/statistics';
import { idempotencyKeys, rateCounters } from '../database/tables';
import { rootCause } from '../errors';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../time';
import type { Job, Sweep } from './define';
import { drainJobs, releaseAbandonedJobs, runSweep } from './worker';

const POLL_INTERVAL_MS = 2 * SECOND_MS;
const STATISTICS_INTERVAL_MS = 5 * SECOND_MS;
const DISK_INTERVAL_MS = SECOND_MS;
const CHECKPOINT_INTERVAL_MS = 5 * MINUTE_MS;

const forgetExpiredKeys: Sweep = {
  name: 'runtime.forget-expired-keys',
  everyMs: HOUR_MS,
  run: () =>
    transaction(async () => {
      await db().delete(rateCounters).where(lte(rateCounters.expiresAt, now()));
      await db().delete(idempotencyKeys).where(lte(idempotencyKeys.expiresAt, now()));
    }),
};

/** Work for the whole installation. It first runs one interval after the start. */
export interface Chore {
  everyMs: number;
  /** `stop` tells of the server's shutdown, which waits for this run. */
  run(stop?: AbortSignal): Promise<unknown>;
}

interface Loop {
  wake(): void;
  stop(): Promise<void>;
}

/** Repeats `work` at intervals and when woken, never twice at once. */
function repeat(runtime: Runtime, everyMs: number, work: () => Promise<unknown>): Loop {
  let running: Promise<void> | undefined;
  let isWanted = false;
  let isStopped = false;

  async function run(): Promise<void> {
    while (isWanted && !isStopped) {
      isWanted = false;
      await withRuntime(runtime, work).catch((error: unknown) =>
        runtime.log.error({ err: rootCause(error) }, 'Background work failed'),
      );
    }
  }

  function wake(): void {
    isWanted = true;
    running ??= run().finally(() => (running = undefined));
  }

  const timer = setInterval(wake, everyMs);
  return {
    wake,
    async stop() {
      isStopped = true;
      clearInterval(timer);
      await running;
    },
  };
}

/** Starts the job worker, the sweeps and the chores. Returns the way to stop them. */
export function startBackgroundWork(
  runtime: Runtime,
  jobs: readonly Job[],
  sweeps: readonly Sweep[],
  chores: readonly Chore[] = [],
): () => Promise<void> {
  const { queue, database, disk } = runtime;
  const stopping = new AbortController();
  const start = ({ everyMs, run }: Chore): Loop =>
    repeat(runtime, everyMs, async () => disk.isFull || (await run(stopping.signal)));
  const worker = start({ everyMs: POLL_INTERVAL_MS, run: (stop) => drainJobs(jobs, stop) });
  queue.onSignal(worker.wake);

  const loops = [
    worker,
    repeat(runtime, DISK_INTERVAL_MS, () => disk.measure()),
    start({ everyMs: MINUTE_MS, run: releaseAbandonedJobs }),
    ...[forgetExpiredKeys, ...sweeps].map((sweep) =>
      start({ everyMs: sweep.everyMs, run: () => runSweep(sweep) }),
    ),
  ];
  // A server that restarts often would otherwise never reach a long interval's end.
  for (const loop of loops) loop.wake();

  // PGlite has no autovacuum, and without checkpoints its log would grow until the next restart.
  if (database.kind === 'embedded') {
    loops.push(repeat(runtime, CHECKPOINT_INTERVAL_MS, () => database.query('checkpoint')));
    loops.push(start({ everyMs: HOUR_MS, run: () => database.query('vacuum analyze') }));
  }
  loops.push(start({ everyMs: STATISTICS_INTERVAL_MS, run: () => refreshStatistics(database) }));
  loops.push(...chores.map(start));
  return async () => {
    stopping.abort();
    await Promise.all(loops.map((loop) => loop.stop()));
  };
}
