import type { Page, PageRequest } from '@contract/common';
import type { FailedJob } from '@contract/failed-jobs';
import { assertNoTransaction, currentRuntime, currentSchool } from '../context';
import { notFound } from '../errors';

// The queue's table belongs to no school, so these name the school themselves.
const OWN_FAILED_JOBS = `pgboss.job where state = 'failed' and data->>'schoolId' = $1`;

interface Row extends Omit<FailedJob, 'createdAt' | 'failedAt'> {
  createdAt: Date;
  failedAt: Date;
}

async function select<Found>(text: string, ...values: unknown[]): Promise<Found[]> {
  assertNoTransaction('Reading the job queue');
  const { database } = currentRuntime();
  return (await database.query<Found>(text, [currentSchool().id, ...values])).rows;
}

export async function listFailedJobs({
  PageIndex,
  PageSize,
}: PageRequest): Promise<Page<FailedJob>> {
  const [counted] = await select<{ total: number }>(
    `select count(*)::int as total from ${OWN_FAILED_JOBS}`,
  );
  const rows = await select<Row>(
    `select id, data->>'name' as name,
       coalesce(output->>'message', output->'value'->>'message', '') as message,
       created_on as "createdAt", completed_on as "failedAt"
     from ${OWN_FAILED_JOBS} order by completed_on desc, id limit $2 offset $3`,
    PageSize,
    (PageIndex - 1) * PageSize,
  );
  const items = rows.map((row) => ({
    ...row,
    createdAt: row.createdAt.toISOString(),
    failedAt: row.failedAt.toISOString(),
  }));
  return { items, total: counted?.total ?? 0 };
}

/** Gives the job's name. */
export async function retryFailedJob(id: string): Promise<string> {
  const [job] = await select<{ name: string }>(
    `select data->>'name' as name from ${OWN_FAILED_JOBS} and id = $2`,
    id,
  );
  if (!job) throw notFound('这个任务已经在重试，或者已被清理');
  await currentRuntime().queue.retry(id);
  return job.name;
}
