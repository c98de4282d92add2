import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { backUp, backUpBeforeUpgrade, listBackups, scheduledBackup } from '@server/backups';
import { modules } from '@server/modules';
import { createSubject } from '@server/modules/subjects';
import { Alerts } from '@server/runtime/alerts';
import { BriefCache } from '@server/runtime/brief-cache';
import { db, withRuntime } from '@server/runtime/context';
import { knownMigrations } from '@server/runtime/database/migrate';
import { startBackgroundWork } from '@server/runtime/jobs/background';
import { createLogger } from '@server/runtime/logger';
import { jobsOf } from '@server/runtime/module';
import { DAY_MS } from '@server/runtime/time';
import { setUpServer } from '@tests/support/api';

const SUBJECTS = 'GET /api/consumer-pc/KnowledgeSystemApp/GetKnowledgeSystemList';
const METRICS_TOKEN = 'a token for the metrics';

const alerts = [];
const robot = http.createServer(async (request, response) => {
  const { timestamp, sign } = Object.fromEntries(new URL(request.url, 'http://robot').searchParams);
  const isSigned =
    sign === createHmac('sha256', 'SEC1').update(`${timestamp}\nSEC1`).digest('base64');
  const { text } = await json(request);
  if (isSigned) alerts.push(text.content);
  response.end(JSON.stringify({ errcode: isSigned ? 0 : 310000 }));
});
const server = setUpServer(async () => {
  await once(robot.listen(0, '127.0.0.1'), 'listening');
  const ALERT_WEBHOOK_URL = `http://127.0.0.1:${robot.address().port}/robot/send?access_token=1`;
  return {
    ALERT_WEBHOOK_URL,
    ALERT_WEBHOOK_SECRET: 'SEC1',
    METRICS_TOKEN,
    BACKUPS_KEPT: '1',
    AUDIT_LOG_DAYS: '200',
  };
});
afterAll(() => void robot.close());
afterEach(() => jest.restoreAllMocks());

async function takeAlerts(from = server.runtime.alerts) {
  await from.settle();
  return alerts.splice(0);
}

test('guests share an answer until staff change something, and neither schools nor learners do', async () => {
  jest.replaceProperty(server.runtime, 'recent', new BriefCache(60_000));
  const [school, other] = [await server.createSchool(), await server.createSchool()];
  const [owner, learner] = [await school.owner(), await school.learner()];
  const countFor = async (caller) => (await caller.call(SUBJECTS)).length;
  expect(await countFor(school.guest)).toBe(0);
  for (const one of [school, other])
    await one.run(() => createSubject({ name: '会计', parentId: null }));
  expect([
    await countFor(school.guest),
    await countFor(learner),
    await countFor(other.guest),
  ]).toEqual([0, 1, 1]);
  await owner.call('POST /api/admin/subjects', { body: { name: '法律', parentId: null } });
  expect(await countFor(school.guest)).toBe(2);
  expect((await school.anonymous.attempt(SUBJECTS)).status).toBe(401);
});

test('behind a long queue a call is refused before it does anything, and taken once the queue has gone', async () => {
  const school = await server.createSchool();
  const owner = await school.owner();
  const add = () =>
    owner.send('POST /api/admin/subjects', { body: { name: '会计', parentId: null } });
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const queue = Array.from({ length: 120 }, () => school.run(() => released));
  // On the embedded database, finding the school would itself wait in the queue.
  jest.replaceProperty(server.runtime, 'recent', { remember: async () => school });
  await sleep(700);
  const refused = await add();
  expect([refused.statusCode, refused.headers['retry-after'], refused.json().data.reason]).toEqual([
    503,
    '1',
    'busy',
  ]);
  expect((await server.app.inject('/readyz')).statusCode).toBe(503);

  jest.restoreAllMocks();
  release();
  await Promise.all(queue);
  expect([(await add()).statusCode, (await server.app.inject('/readyz')).statusCode]).toEqual([
    200, 200,
  ]);
});

test('a long run of transactions lets other work in before its end', async () => {
  const school = await server.createSchool();
  let hasHadTurn = false;
  setTimeout(() => (hasHadTurn = true));
  for (let count = 0; count < 2000 && !hasHadTurn; count++) await school.run(async () => count);
  expect(hasHadTurn).toBe(true);
});

test('the embedded database’s log is checkpointed while it serves', async () => {
  const { database } = server.runtime;
  const timers = jest.spyOn(globalThis, 'setInterval');
  const stop = startBackgroundWork(server.runtime, jobsOf(modules), []);
  const statements = jest.spyOn(database, 'query');
  for (const [wake] of timers.mock.calls) wake();
  await stop();
  const hasCheckpointed = statements.mock.calls.some(([text]) => text === 'checkpoint');
  expect(hasCheckpointed).toBe(database.kind === 'embedded');
});

test('work that outlives its transaction cannot reach the connection', async () => {
  const school = await server.createSchool();
  let straggler;
  await school.run(
    async () =>
      void (straggler = sleep(20)
        .then(db)
        .catch(({ message }) => message)),
  );
  expect(await straggler).toContain('The transaction has ended');
});

test('metrics need their token, and count calls by route and not by address', async () => {
  const school = await server.createSchool();
  const answer = await school.guest.send(SUBJECTS, { query: { phone: '13912345678' } });
  expect(answer.headers).toMatchObject({
    'x-request-id': expect.stringMatching(/^\w{12}$/),
    'x-content-type-options': 'nosniff',
  });
  const scrape = (token) =>
    server.app.inject({ url: '/metrics', headers: { authorization: `Bearer ${token}` } });
  expect((await scrape('a guess')).statusCode).toBe(401);
  const { body } = await scrape(METRICS_TOKEN);
  expect(body).toMatch(
    /wangxiao_request_seconds_count\{.*GetKnowledgeSystemList",status="200"\} [1-9]/,
  );
  expect(body).toContain('wangxiao_failed_jobs 0');
  expect(body).not.toContain('13912345678');
});

test('logs and alerts hold no phone number or password, and a repeated alert is sent once', async () => {
  const cause = '13912345678 at postgres://me:secret@db/x, order 2027030113912345678';
  const hidden = '139****5678 at postgres://me:***@db/x, order 2027030113912345678';
  const lines = [];
  const { config } = server.runtime;
  const log = createLogger(config, { write: (line) => lines.push(JSON.parse(line)) });
  log.error({ err: new Error(cause) });
  expect(lines).toMatchObject([{ err: { message: hidden } }]);

  const own = new Alerts(config, log);
  for (const school of ['first', 'first', 'second']) own.raise('sms', cause, school);
  expect(await takeAlerts(own)).toEqual(Array(2).fill(expect.stringContaining(hidden)));
});

test('backups are made when due and thinned, and one that fails raises an alert', async () => {
  await server.createSchool();
  const { config, log } = server.runtime;
  const run = (stop?) => withRuntime(server.runtime, () => scheduledBackup.run(stop));
  fs.mkdirSync(`${config.backupDir}/2020-01-02T000000.000Z-scheduled.unfinished`, {
    recursive: true,
  });
  await run(AbortSignal.abort());
  expect([fs.readdirSync(config.backupDir), await takeAlerts()]).toEqual([[], []]);

  fs.mkdirSync(`${config.backupDir}/2020-01-01T000000.000Z-scheduled`, { recursive: true });
  fs.mkdirSync(`${config.backupDir}/2020-01-01T000000.000Z-manual`);
  await run();
  const shelf = await listBackups(config);
  expect(
    shelf.map(({ occasion, createdAt }) => [occasion, createdAt.getFullYear() > 2020]),
  ).toEqual([
    ['scheduled', true],
    ['manual', false],
  ]);
  await run();
  expect(await listBackups(config)).toEqual(shelf);

  jest.spyOn(log, 'error').mockReturnValue();
  jest.replaceProperty(config, 'backupDir', `${shelf[0].folder}/manifest.json/backups`);
  await run();
  expect(await takeAlerts()).toEqual([expect.stringMatching(/备份失败[^]+ENOTDIR/)]);
  await run();
  expect(log.error).toHaveBeenCalledTimes(1);
});

test('only the embedded database is backed up before an upgrade, and only if there is one', async () => {
  const { config, database } = server.runtime;
  expect(await backUpBeforeUpgrade(config, database)).toBeUndefined();
  const next = [...knownMigrations(), { sql: [], hash: 'next' }];
  const failedTry = await backUpBeforeUpgrade(config, database, next);
  const folder = await backUpBeforeUpgrade(config, database, next);
  expect(fs.existsSync(`${folder}/rows.jsonl.gz`)).toBe(database.kind === 'embedded');
  expect(fs.existsSync(`${failedTry}`)).toBe(false);
});

test('a backup stops short of filling its disk, and leaves nothing behind', async () => {
  const { config, database } = server.runtime;
  const shelf = `${config.dataDir}/cramped`;
  jest.spyOn(fs.promises, 'statfs').mockResolvedValue({ bavail: 100, bsize: 1024 * 1024 });
  await expect(backUp(config, database, `${shelf}/backup`)).rejects.toThrow('only 100 MB left');
  expect(fs.readdirSync(shelf)).toEqual([]);
});

test('a full disk raises an alert and refuses changes, and service resumes when there is room', async () => {
  const school = await server.createSchool();
  const owner = await school.owner();
  const { disk } = server.runtime;
  const add = () =>
    owner.attempt('POST /api/admin/subjects', { body: { name: '会计', parentId: null } });
  jest.spyOn(fs.promises, 'statfs').mockResolvedValueOnce({ bavail: 10, bsize: 1024 * 1024 });
  await disk.measure();
  expect(await takeAlerts()).toEqual([expect.stringContaining('只剩 10 MB')]);
  expect(await add()).toMatchObject({ status: 503, msg: '服务器磁盘已满，请联系学校' });
  expect(await owner.call(SUBJECTS)).toEqual([]);
  await disk.measure();
  expect((await add()).status).toBe(200);
});

test('the audit log is kept for as long as the setting says', async () => {
  const school = await server.createSchool();
  await (
    await school.owner()
  ).call('POST /api/admin/subjects', { body: { name: '会计', parentId: null } });
  async function countAfter(days) {
    server.clock.advance(days * DAY_MS);
    await server.sweep('audit.forget-old');
    return (await (await school.owner()).call('GET /api/admin/audit')).total;
  }
  expect([await countAfter(199), await countAfter(2)]).toEqual([1, 0]);
});
