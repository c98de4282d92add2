import os from 'node:os';
import { createAccount, startLogin } from '@server/modules/accounts';
import { readConfig } from '@server/runtime/config';
import { transaction, withRuntime, withSchool } from '@server/runtime/context';
import { createLogger } from '@server/runtime/logger';
import { closeRuntime, openDatabase, openRuntime } from '@server/runtime/open-runtime';
import { findSchool } from '@server/runtime/school-lookup';
import { issueAccessToken } from '@server/runtime/tokens';
import type { Settings } from './server-process';

async function logInNewLearner(phone: string) {
  const { id: userId } = await createAccount({ phone });
  const { loginId } = await startLogin(userId);
  const { access_token } = await issueAccessToken({ userId, loginId });
  return { userId, token: `Bearer ${access_token}` };
}

/**
 * Logged-in learners of the demo school, written straight to a running server's PostgreSQL: signing
 * so many up by SMS would take long, and pass the school's daily budget.
 */
export async function gatherCrowd(settings: Settings, size: number) {
  const config = readConfig({ ...settings, DATA_DIR: os.tmpdir(), LOG_LEVEL: 'error' });
  const log = createLogger(config);
  const database = await openDatabase(config, log);
  const runtime = await openRuntime({ config, log, database, jobs: [] });

  async function logInAll() {
    const crowd = [];
    while (crowd.length < size) crowd.push(await logInNewLearner(`1770000${1000 + crowd.length}`));
    return crowd;
  }

  try {
    return await withRuntime(runtime, async () =>
      withSchool(await findSchool('demo'), () => transaction(logInAll)),
    );
  } finally {
    await closeRuntime(runtime);
  }
}
