import { EventEmitter } from 'node:events';
import PgBoss from 'pg-boss';
// Relative, since the tests' global setup loads this file without import aliases.
import { FAILED_JOBS_KEPT_DAYS } from '../../../contract/failed-jobs';
import type { Connection, Database } from '../database/database';

const QUEUE = 'work';
const BATCH_SIZE = 20;
const SECONDS_IN_DAY = 86_400;

const QUEUE_OPTIONS = {
  name: QUEUE,
  retryLimit: 8,
  retryDelay: 5,
  retryBackoff: true,
  /** After this long, a job whose process died is handed out again. */
  expireInSeconds: 300,
};

export interface QueuedJob {
  name: string;
  schoolId: string;
  payload: unknown;
}

export interface TakenJob extends QueuedJob {
  id: string;
  isLastTry: boolean;
}

const JOB_STATES = { waiting: `('created', 'retry')`, failed: `('failed')` };

const executorFor = (connection: Connection): PgBoss.Db => ({
  executeSql: (text, values) => connection.query(text, values),
});

/** The durable store of jobs: one pg-boss queue on our own connections. */
export class JobQueue {
  private readonly signals = new EventEmitter();

  private constructor(
    private readonly boss: PgBoss,
    private readonly database: Database,
  ) {}

  static async open(database: Database): Promise<JobQueue> {
    const boss = new PgBoss({
      db: executorFor(database),
      supervise: false,
      schedule: false,
      archiveFailedAfterSeconds: FAILED_JOBS_KEPT_DAYS * SECONDS_IN_DAY,
    });
    await database.exclusively('job-queue', async () => {
      await boss.start();
      if (!(await boss.getQueue(QUEUE))) await boss.createQueue(QUEUE, QUEUE_OPTIONS);
    });
    return new JobQueue(boss, database);
  }

  async add(jobs: QueuedJob[], connection: Connection): Promise<void> {
    const rows = jobs.map((data) => ({ name: QUEUE, data }));
    await this.boss.insert(rows, { db: executorFor(connection) });
  }

  /** Tells this instance's worker that jobs are waiting, which saves it the wait for its next poll. */
  signal(): void {
    this.signals.emit('jobs');
  }

  onSignal(listener: () => void): void {
    this.signals.on('jobs', listener);
  }

  async take(): Promise<TakenJob[]> {
    const rows = await this.boss.fetch<QueuedJob>(QUEUE, {
      batchSize: BATCH_SIZE,
      includeMetadata: true,
    });
    return rows.map(({ id, data, retryCount, retryLimit }) => ({
      id,
      isLastTry: retryCount >= retryLimit,
      ...data,
    }));
  }

  async count(state: keyof typeof JOB_STATES): Promise<number> {
    const { rows } = await this.database.query<{ total: number }>(
      `select count(*)::int as total from pgboss.job where state in ${JOB_STATES[state]}`,
    );
    return rows[0]?.total ?? 0;
  }

  async complete(id: string): Promise<void> {
    await this.boss.complete(QUEUE, id);
  }

  async fail(id: string, message: string): Promise<void> {
    await this.boss.fail(QUEUE, id, { message });
  }

  /** One more try for a job that has used its own up. */
  async retry(id: string): Promise<void> {
    await this.boss.retry(QUEUE, id);
    this.signal();
  }

  /** Releases abandoned jobs and clears away old ones. */
  async maintain(): Promise<void> {
    await this.boss.maintain();
  }

  async close(): Promise<void> {
    this.signals.removeAllListeners();
    await this.boss.stop({ graceful: false, close: false });
  }
}
