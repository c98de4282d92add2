import { setTimeout as sleep } from 'node:timers/promises';
import { eq } from 'drizzle-orm';
import { currentRuntime, installationDb, withSchool } from '../context';
import { errorMessage, isDatabaseLost, rootCause } from '../errors';
import { listSchools } from '../school-lookup';
import { schools } from '../tables';
import type { Job, Sweep } from './define';
import type { TakenJob } from './queue';

/** While people are queueing, jobs go on, but slowly. */
const GIVE_WAY_MS = 500;
const DATABASE_RETRY_MS = 1000;

async function runJob({ name, schoolId, payload }: TakenJob, jobs: readonly Job[]): Promise<void> {
  const job = jobs.find((candidate) => candidate.name === name);
  if (!job) throw new Error(`No job is named ${name}`);
  const [school] = await installationDb().select().from(schools).where(eq(schools.id, schoolId));
  // A school that is gone needs no more work.
  if (school) await withSchool(school, () => job.run(payload));
}

/** A worker waits for a lost database, or the rest of its batch would stay taken for minutes. */
async function recordFailure(id: string, message: string, stop?: AbortSignal): Promise<void> {
  for (;;) {
    try {
      return await currentRuntime().queue.fail(id, message);
    } catch (error) {
      if (!stop || stop.aborted || !isDatabaseLost(error)) throw error;
      await sleep(DATABASE_RETRY_MS);
    }
  }
}

/** Runs every job that is due, those that they queue included. Returns the errors of failed ones. */
export async function drainJobs(jobs: readonly Job[], stop?: AbortSignal): Promise<unknown[]> {
  const { queue, log, alerts, backlog } = currentRuntime();
  const failures: unknown[] = [];
  while (!stop?.aborted) {
    const batch = await queue.take();
    if (batch.length === 0) break;
    for (const taken of batch) {
      if (backlog.isCrowded && backlog.size > 0) await sleep(GIVE_WAY_MS);
      try {
        await runJob(taken, jobs);
        await queue.complete(taken.id);
      } catch (error) {
        log.error({ err: rootCause(error), job: taken.name }, 'A job failed');
        if (taken.isLastTry) alerts.raise('job', `${taken.name}：${errorMessage(error)}`);
        await recordFailure(taken.id, errorMessage(error), stop);
        failures.push(error);
      }
    }
  }
  return failures;
}

/** Hands out again the jobs that took too long. One that was on its last try has failed. */
export async function releaseAbandonedJobs(): Promise<void> {
  const { queue, alerts } = currentRuntime();
  const failedBefore = await queue.count('failed');
  await queue.maintain();
  if ((await queue.count('failed')) > failedBefore)
    alerts.raise('job', '有任务多次超时，已不再重试');
}

/** Runs a sweep for every school. One school's failure does not hold up the others. */
export async function runSweep(sweep: Sweep): Promise<unknown[]> {
  const failures: unknown[] = [];
  for (const school of await listSchools()) {
    try {
      await withSchool(school, () => sweep.run());
    } catch (error) {
      const details = { err: rootCause(error), sweep: sweep.name, school: school.slug };
      currentRuntime().log.error(details, 'A sweep failed');
      currentRuntime().alerts.raise('job', `${sweep.name}：${errorMessage(error)}`, school.slug);
      failures.push(error);
    }
  }
  return failures;
}
