import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { scheduledBackup } from '@server/backups';
import { ensureDemoSchool } from '@server/create-school';
import { buildServer } from '@server/http-server';
import { modules } from '@server/modules';
import { DEMO_PASSWORD, DEMO_PHONES } from '@server/modules/demo';
import type { Config } from '@server/runtime/config';
import { withRuntime } from '@server/runtime/context';
import { errorCode, errorMessage, OperatorError } from '@server/runtime/errors';
import { startBackgroundWork } from '@server/runtime/jobs/background';
import { jobsOf, sweepsOf } from '@server/runtime/module';
import { closeRuntime } from '@server/runtime/open-runtime';
import { listSchools } from '@server/runtime/school-lookup';
import { openControlChannel } from './control-channel';
import { claimDataFolder, folderInUse } from './data-lock';
import { executeHere, startRuntime } from './execute';

/** A download that is still running after this long is cut, so that a restart is never held up. */
const SHUTDOWN_GRACE_MS = 5000;

/** Node's own 511 is too few for an exam hall that connects in one second. */
const WAITING_CONNECTIONS = 4096;

async function listen(app: FastifyInstance, { host, port }: Config): Promise<string> {
  try {
    await app.listen({ host, port, backlog: WAITING_CONNECTIONS });
  } catch (error) {
    throw new OperatorError(
      errorCode(error) === 'EADDRINUSE'
        ? `Port ${port} on ${host} is already in use. Stop what uses it, or set PORT.`
        : `Cannot listen on ${host}:${port}: ${errorMessage(error)}`,
    );
  }
  const shownHost = host.includes(':') ? `[${host}]` : host;
  return `http://${shownHost}:${(app.server.address() as AddressInfo).port}`;
}

async function closeServer(app: FastifyInstance): Promise<void> {
  const timer = setTimeout(() => app.server.closeAllConnections(), SHUTDOWN_GRACE_MS);
  await app.close();
  clearTimeout(timer);
}

async function describeAddresses(origin: string, config: Config): Promise<string> {
  const schools = (await listSchools()).filter(({ isDemo }) => !isDemo || config.demo !== 'off');
  const lines = [`Wangxiao is serving ${origin}/wxw/`];
  for (const { name, slug, isDemo } of schools) {
    lines.push(`  ${name}: ${origin}/wxw/?school=${slug}`);
    lines.push(`    Console: ${origin}/console/?school=${slug}`);
    if (isDemo)
      lines.push(
        `    Learner ${DEMO_PHONES.learner}, owner ${DEMO_PHONES.owner}, password ${DEMO_PASSWORD}`,
      );
  }
  if (schools.every(({ isDemo }) => isDemo)) {
    lines.push('  Add your own: wangxiao school create SLUG --name NAME --admin-phone PHONE');
  }
  return lines.join('\n');
}

function untilSignalled(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve());
  });
}

/** Serves until the process is told to stop. */
export async function serve(config: Config): Promise<void> {
  const lock = claimDataFolder(config);
  if (!lock) throw folderInUse(config);

  const cleanUps: (() => unknown)[] = [() => lock.release()];
  try {
    const runtime = await startRuntime(config);
    cleanUps.push(() => closeRuntime(runtime));
    if (config.demo !== 'off') await withRuntime(runtime, ensureDemoSchool);

    const app = await buildServer(runtime);
    let stopBackgroundWork: (() => Promise<void>) | undefined = undefined;
    // Together, so that new requests are turned away while a long job ends.
    cleanUps.push(() => Promise.all([closeServer(app), stopBackgroundWork?.()]));
    const origin = await listen(app, config);

    if (!config.databaseUrl) {
      cleanUps.push(await openControlChannel(config.dataDir, (sent) => executeHere(runtime, sent)));
    }
    const stopped = untilSignalled();
    console.log(await withRuntime(runtime, () => describeAddresses(origin, config)));
    // Last, since on the embedded database the first round of sweeps would hold up the rest.
    stopBackgroundWork = startBackgroundWork(runtime, jobsOf(modules), sweepsOf(modules), [
      scheduledBackup,
    ]);
    await stopped;
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
}
