import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { listBackups } from '@server/backups';
import { DiskStorage, storageFor } from '@server/providers/storage';
import { currentRuntime } from '@server/runtime/context';
import { listSchools } from '@server/runtime/school-lookup';
import { GLOBAL_TABLES } from '@server/runtime/tables';
import { HOUR_MS } from '@server/runtime/time';
import { failed, ok, warning, type Check } from './finding';

const OLDEST_POSTGRES = 15;

const DATABASE_FACTS = `
  select current_setting('server_version_num')::int / 10000 as version,
    current_setting('server_encoding') as encoding,
    current_setting('fsync') = 'on' and current_setting('synchronous_commit') <> 'off' as "isDurable",
    array(select relname::text from pg_class where relnamespace = 'public'::regnamespace and relkind = 'r'
      and not (relrowsecurity and relforcerowsecurity) and relname <> all ($1::text[])) as unguarded`;

interface DatabaseFacts {
  version: number;
  encoding: string;
  isDurable: boolean;
  unguarded: string[];
}

const checkSettings: Check = async () => {
  const { demo, publicUrl, trustedProxies } = currentRuntime().config;
  const hasRealSchool = (await listSchools()).some(({ isDemo }) => !isDemo);
  const risks = [
    !hasRealSchool && 'there is no school yet: see wangxiao school create',
    hasRealSchool &&
      demo === 'on' &&
      'DEMO is on beside a real school, and its passwords are public',
    publicUrl?.startsWith('http:') &&
      'PUBLIC_URL is not https, which mini-programs and payments need',
    publicUrl?.startsWith('https:') &&
      trustedProxies.length === 0 &&
      'TRUST_PROXY does not name the proxy that serves https',
  ].filter((risk) => typeof risk === 'string');
  return risks.length > 0 ? risks.map(warning) : [ok('valid, and the key is this database’s')];
};

const checkDatabase: Check = async () => {
  const { database } = currentRuntime();
  const { rows } = await database.query<DatabaseFacts>(DATABASE_FACTS, [GLOBAL_TABLES]);
  return rows.map(({ version, encoding, isDurable, unguarded }) => {
    if (unguarded.length > 0) return failed(`row-level security is off on ${unguarded.join(', ')}`);
    if (version < OLDEST_POSTGRES)
      return failed(`PostgreSQL ${version} is older than ${OLDEST_POSTGRES}`);
    if (encoding !== 'UTF8') return failed(`its encoding is ${encoding}, not UTF8`);
    if (database.kind === 'embedded')
      return warning(
        'the embedded one may not survive a power cut: use PostgreSQL to take payments',
      );
    return isDurable
      ? ok(`PostgreSQL ${version}, up to date`)
      : warning('fsync or synchronous_commit is off, so a crash can lose payments');
  });
};

const checkStorage: Check = async () => {
  const { config } = currentRuntime();
  const storage = storageFor(config);
  const key = `doctor-${randomUUID()}`;
  const draft = path.join(config.dataDir, key);
  try {
    await fs.writeFile(draft, key);
    await storage.put(key, draft);
    const stored = await storage.read(key);
    const isSame = stored !== null && (await text(stored)) === key;
    await storage.remove(key);
    const place = storage instanceof DiskStorage ? 'the disk' : 'the bucket';
    return [
      isSame
        ? ok(`${place} stores and returns a file`)
        : failed(`${place} did not return a stored file`),
    ];
  } finally {
    await fs.rm(draft, { force: true });
  }
};

const checkDisk: Check = async () => {
  const { disk } = currentRuntime();
  await disk.measure();
  const room = `${disk.freeMegabytes} MB are free in DATA_DIR`;
  return [disk.isFull ? failed(room) : disk.isLow ? warning(room) : ok(room)];
};

const checkBackups: Check = async () => {
  const { config } = currentRuntime();
  const [latest] = await listBackups(config);
  if (!latest) return [warning(`there is none in ${config.backupDir}`)];
  const hours = Math.floor((Date.now() - latest.createdAt.getTime()) / HOUR_MS);
  const isOverdue = hours > 2 * (config.backupEveryHours || 24);
  return [(isOverdue ? warning : ok)(`the latest is ${hours} hours old`)];
};

const checkAlerts: Check = async ({ isOnline }) => {
  const { alerts } = currentRuntime();
  if (!alerts.isSetUp)
    return [warning('ALERT_WEBHOOK_URL is not set, so nobody hears of failures')];
  if (isOnline) await alerts.send('test', 'wangxiao doctor');
  return [ok(isOnline ? 'the robot took a test message' : 'a robot is set')];
};

export const INSTALLATION_CHECKS: Record<string, Check> = {
  settings: checkSettings,
  database: checkDatabase,
  storage: checkStorage,
  disk: checkDisk,
  backups: checkBackups,
  alerts: checkAlerts,
};
