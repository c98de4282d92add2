import type { Logger } from 'pino';
import { Alerts } from './alerts';
import { Backlog } from './backlog';
import { BriefCache } from './brief-cache';
import { Bus } from './bus/bus';
import type { Config } from './config';
import type { Clock, Runtime } from './context';
import type { Database } from './database/database';
import { migrate } from './database/migrate';
import { Disk } from './disk';
import { loadSecrets } from './installation-key';
import type { Job } from './jobs/define';
import { JobQueue } from './jobs/queue';

const systemClock: Clock = { now: () => new Date() };

/** Loads only the driver in use: PGlite alone takes a noticeable time. */
export async function openDatabase(config: Config, log: Logger): Promise<Database> {
  if (config.databaseUrl) {
    const { openPostgresDatabase } = await import('./database/postgres');
    return openPostgresDatabase(config.databaseUrl, log, config.databasePoolSize);
  }
  const { openEmbeddedDatabase } = await import('./database/embedded');
  return openEmbeddedDatabase(config.dataDir);
}

function listenersOf(jobs: readonly Job[]): Map<string, string[]> {
  const listeners = new Map<string, string[]>();
  for (const { event, name } of jobs) {
    if (event) listeners.set(event, [...(listeners.get(event) ?? []), name]);
  }
  return listeners;
}

interface RuntimeParts {
  config: Config;
  log: Logger;
  database: Database;
  jobs: readonly Job[];
  clock?: Clock;
}

/** Brings the database up to date and assembles the services. The runtime then owns the database. */
export async function openRuntime(parts: RuntimeParts): Promise<Runtime> {
  const { config, log, database, jobs, clock = systemClock } = parts;
  try {
    const alerts = new Alerts(config, log);
    await migrate(database);
    const secrets = await loadSecrets(config, database);
    const queue = await JobQueue.open(database);
    const bus = await Bus.open(database, log);
    return {
      ...{ config, log, database, clock, secrets, queue, bus, alerts },
      disk: new Disk(config, alerts),
      backlog: new Backlog(),
      recent: new BriefCache(config.guestCacheMs),
      listeners: listenersOf(jobs),
    };
  } catch (error) {
    await database.close();
    throw error;
  }
}

export async function closeRuntime({ alerts, queue, bus, database }: Runtime): Promise<void> {
  await alerts.settle();
  await queue.close();
  await bus.close();
  await database.close();
}
