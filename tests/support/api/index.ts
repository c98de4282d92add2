import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createSchool, ensureDemoSchool } from '@server/create-school';
import { buildServer } from '@server/http-server';
import { modules } from '@server/modules';
import { createAccount, findAccountByPhone, startLogin } from '@server/modules/accounts';
import { DEMO_PHONES } from '@server/modules/demo';
import { appointStaff, createRole } from '@server/modules/staff';
import { readConfig } from '@server/runtime/config';
import { transaction, withRuntime, withSchool } from '@server/runtime/context';
import { newId } from '@server/runtime/database/columns';
import { drainJobs, runSweep } from '@server/runtime/jobs/worker';
import { jobsOf, sweepsOf } from '@server/runtime/module';
import { createLogger } from '@server/runtime/logger';
import { closeRuntime, openRuntime } from '@server/runtime/open-runtime';
import { issueAccessToken } from '@server/runtime/tokens';
import { createClient } from './client';
import { openTestDatabase } from './database';
import { demoSnapshot } from './demo-snapshot';
import { postgresUrl, TEST_SECRET_KEY } from './template';

const SET_UP_TIMEOUT_MS = 180_000;
const OWNER_PHONE = '13900000000';

/** 09:00 on a Monday in Shanghai. */
const START = new Date('2027-03-01T01:00:00Z');

/** Stands still until a test moves it. */
function createClock() {
  let time = START;
  return {
    now: () => time,
    set: (instant) => void (time = new Date(instant)),
    advance: (durationMs) => void (time = new Date(time.getTime() + durationMs)),
  };
}

function describeSchool(server, school, ownerPhone) {
  let learnerCount = 0;

  /** Runs module code as this school, outside any transaction. */
  const inSteps = (work) => withRuntime(server.runtime, () => withSchool(school, work));
  /** Runs module code as this school, in a transaction. */
  const run = (work) => inSteps(() => transaction(work));

  /** Its token is issued afresh for each call, so that moving the clock does not log it out. */
  const clientFor = (caller) =>
    createClient(server.app, async () => {
      const { access_token } = await inSteps(() => issueAccessToken(caller));
      return { 'x-tenant': school.slug, authorization: `Bearer ${access_token}` };
    });

  async function logIn(phone) {
    const { id: userId } = await run(() => findAccountByPhone(phone));
    const { loginId } = await run(() => startLogin(userId));
    return { ...clientFor({ userId, loginId }), userId, loginId, phone };
  }

  /** A new, logged-in person. */
  async function learner(details = {}) {
    const phone = details.phone ?? `137${String(++learnerCount).padStart(8, '0')}`;
    await run(() => createAccount({ ...details, phone }));
    return logIn(phone);
  }

  return {
    ...school,
    run,
    inSteps,
    logIn,
    /** A caller with no token. */
    anonymous: createClient(server.app, () => ({ 'x-tenant': school.slug })),
    guest: clientFor({ userId: null, guestId: newId() }),
    owner: () => logIn(ownerPhone),
    learner,
    /** A new, logged-in staff member, in a role of their own with these permissions. */
    async staff(permissions = [], details = {}) {
      const person = await learner(details);
      const role = await run(() => createRole(`角色${person.phone}`, permissions));
      await run(() => appointStaff(person.userId, role.id));
      return { ...person, roleId: role.id };
    },
  };
}

async function rethrowFirst(failures) {
  const [failure] = await failures;
  if (failure) throw failure;
}

/**
 * Gives a test file the real server on a database of its own. Call it once at the top of the file,
 * and make a new school in each test. `environment` is an object of settings, or a function that
 * returns one. A file that calls `demoSchool` is much quicker with `withDemo`.
 */
export function setUpServer(environment = {}, { withDemo = false } = {}) {
  let schoolCount = 0;
  const inRuntime = (work) => withRuntime(server.runtime, work);

  const server = {
    app: undefined,
    runtime: undefined,
    clock: createClock(),
    async createSchool() {
      const slug = `school-${++schoolCount}`;
      const details = { slug, name: `测试学校${schoolCount}`, owner: { phone: OWNER_PHONE } };
      return describeSchool(server, await inRuntime(() => createSchool(details)), OWNER_PHONE);
    },
    demoSchool: async () =>
      describeSchool(server, await inRuntime(ensureDemoSchool), DEMO_PHONES.owner),
    drainJobs: () => rethrowFirst(inRuntime(() => drainJobs(jobsOf(modules)))),
    sweep: (name) =>
      rethrowFirst(inRuntime(() => runSweep(sweepsOf(modules).find((one) => one.name === name)))),
  };

  beforeAll(async () => {
    const config = readConfig({
      DATA_DIR: fs.mkdtempSync(path.join(os.tmpdir(), 'wangxiao-test-')),
      SECRET_KEY: TEST_SECRET_KEY,
      LOG_LEVEL: 'error',
      // Tests change rows and the clock behind the server's back. The cache has tests of its own.
      GUEST_CACHE_MS: '0',
      ...(typeof environment === 'function' ? await environment() : environment),
    });
    const log = createLogger(config);
    const snapshot = withDemo && !postgresUrl ? demoSnapshot() : undefined;
    if (snapshot?.exists) snapshot.copyFilesTo(config.dataDir);
    const database = await openTestDatabase(log, snapshot?.exists ? snapshot.dumpFile : undefined);
    const jobs = jobsOf(modules);
    server.runtime = await openRuntime({ config, log, database, jobs, clock: server.clock });
    server.app = await buildServer(server.runtime);

    if (withDemo) await server.demoSchool();
    if (snapshot && !snapshot.exists) await snapshot.save(await database.dump(), config.dataDir);
  }, SET_UP_TIMEOUT_MS);

  beforeEach(() => server.clock.set(START));

  afterAll(async () => {
    await server.app.close();
    await closeRuntime(server.runtime);
    fs.rmSync(server.runtime.config.dataDir, { recursive: true, force: true });
    // Lets go of the database's memory, since other files may follow in this suite.
    Object.assign(server, { app: undefined, runtime: undefined });
  });

  return server;
}
