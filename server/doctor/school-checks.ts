import { PROVIDERS, type Provider } from '@contract/providers';
import { files, hasContent } from '@server/modules/files';
import { checkLedger } from '@server/modules/ledger';
import {
  findProviderSettings,
  providerSettings,
  testProvider,
} from '@server/modules/provider-settings';
import { schoolAddress } from '@server/modules/schools';
import { sql } from 'drizzle-orm';
import { db, transaction } from '@server/runtime/context';
import { errorMessage } from '@server/runtime/errors';
import { listFailedJobs } from '@server/runtime/jobs/failed';
import { failed, ok, warning, type Check, type Verdict } from './finding';

const SAMPLED_FILES = 200;

const checkAddress: Check = async () => {
  const address = await transaction(schoolAddress);
  return [
    address
      ? ok(address)
      : warning('none, so no link can lead here: bind a domain or set PUBLIC_URL'),
  ];
};

async function checkProvider(provider: Provider, isOnline: boolean): Promise<Verdict> {
  try {
    await transaction(() => findProviderSettings(provider));
    // A test that needs input, such as a phone to send to, is left to the console.
    if (!isOnline || Object.keys(PROVIDERS[provider].test.fields).length > 0)
      return ok(`${provider} is set up`);
    const { isWorking, message } = await testProvider(provider, {});
    return (isWorking ? ok : failed)(`${provider}: ${message}`);
  } catch (error) {
    return failed(`${provider}: ${errorMessage(error)}`);
  }
}

const checkProviders: Check = async ({ isOnline }) => {
  const rows = await transaction(() => db().select().from(providerSettings));
  const hasSms = rows.some(({ provider }) => provider === 'aliyun-sms');
  const verdicts = hasSms ? [] : [warning('there is no SMS provider, so learners cannot sign up')];
  for (const { provider } of rows) verdicts.push(await checkProvider(provider, isOnline));
  return verdicts;
};

const checkFiles: Check = async () => {
  const sample = await transaction(() =>
    db()
      .select()
      .from(files)
      .orderBy(sql`random()`)
      .limit(SAMPLED_FILES),
  );
  const missing: string[] = [];
  for (const file of sample) if (!(await hasContent(file))) missing.push(file.name);
  if (missing.length === 0)
    return [ok(`the ${sample.length} that were sampled are in the storage`)];
  return [
    failed(
      `${missing.length} of ${sample.length} sampled are not in the storage, such as ${missing[0]}`,
    ),
  ];
};

const checkBooks: Check = async () => {
  const faults = await transaction(checkLedger);
  return faults.length > 0 ? faults.map(failed) : [ok('balances')];
};

const checkJobs: Check = async () => {
  const { total } = await listFailedJobs({ PageIndex: 1, PageSize: 1 });
  return [
    total > 0
      ? warning(`${total} have failed: the console can replay them`)
      : ok('none has failed'),
  ];
};

export const SCHOOL_CHECKS: Record<string, Check> = {
  address: checkAddress,
  providers: checkProviders,
  files: checkFiles,
  ledger: checkBooks,
  jobs: checkJobs,
};
