import { setTimeout as sleep } from 'node:timers/promises';
import { backUpBeforeUpgrade } from '@server/backups';
import { modules } from '@server/modules';
import { storageFor } from '@server/providers/storage';
import type { Config } from '@server/runtime/config';
import { withRuntime, type Runtime } from '@server/runtime/context';
import { OperatorError } from '@server/runtime/errors';
import { drainJobs } from '@server/runtime/jobs/worker';
import { jobsOf } from '@server/runtime/module';
import { createLogger } from '@server/runtime/logger';
import { closeRuntime, openDatabase, openRuntime } from '@server/runtime/open-runtime';
import { commands } from './commands';
import { forgetControlChannel, sendToServer, type ControlRequest } from './control-channel';
import { claimDataFolder } from './data-lock';

const RETRY_MS = 200;
const NOTICE_AFTER_TRIES = 15;

/** Opens the installation. The caller has claimed the data folder. */
export async function startRuntime(config: Config): Promise<Runtime> {
  // A wrong storage setting stops the start, not the first upload.
  storageFor(config);
  if (!config.databaseUrl) await forgetControlChannel(config.dataDir);
  const log = createLogger(config);
  const database = await openDatabase(config, log);
  try {
    const backup = await backUpBeforeUpgrade(config, database);
    if (backup) console.error(`Upgrading the database, after a backup to ${backup}`);
  } catch (error) {
    await database.close();
    throw error;
  }
  return openRuntime({ config, log, database, jobs: jobsOf(modules) });
}

export async function executeHere(
  runtime: Runtime,
  { name, input }: ControlRequest,
): Promise<unknown> {
  const command = commands.find((candidate) => candidate.name === name);
  if (!command) throw new OperatorError(`The running server has no "${name}" command. Restart it.`);
  const result = await withRuntime(runtime, () => command.run(command.input.parse(input)));
  runtime.recent.clear();
  return result;
}

async function executeAlone(config: Config, request: ControlRequest): Promise<unknown> {
  const runtime = await startRuntime(config);
  try {
    const result = await executeHere(runtime, request);
    // On PostgreSQL the queue is shared with the servers, which have their own workers.
    if (!config.databaseUrl) await withRuntime(runtime, () => drainJobs(jobsOf(modules)));
    return result;
  } finally {
    await closeRuntime(runtime);
  }
}

/** Runs a command in this process if the database is free, else in the server that holds it. */
export async function execute(config: Config, request: ControlRequest): Promise<unknown> {
  for (let tries = 1; ; tries++) {
    const lock = claimDataFolder(config);
    if (lock) return executeAlone(config, request).finally(() => lock.release());

    const answer = await sendToServer(config.dataDir, request);
    if (answer) return answer.result;

    // The holder is another command, or a server that is still starting.
    if (tries === NOTICE_AFTER_TRIES)
      console.error(`Waiting for the process using ${config.dataDir}…`);
    await sleep(RETRY_MS);
  }
}
