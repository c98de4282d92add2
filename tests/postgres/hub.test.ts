import { buildServer } from '@server/http-server';
import { freezeAccount, listAppLogins } from '@server/modules/accounts';
import { pushToUser } from '@server/modules/hub';
import { openPostgresDatabase } from '@server/runtime/database/postgres';
import { closeRuntime, openRuntime } from '@server/runtime/open-runtime';
import { setUpServer } from '@tests/support/api';
import { connectToHub, HUB_PATH, openSocket, until } from '@tests/support/api/hub';

/** Everything is done on this instance, and every socket is held by the second. */
const server = setUpServer();

let school, runtime, app, origin;

beforeEach(async () => {
  school = await server.createSchool();
  const { config, log, clock, database: first } = server.runtime;
  const database = await openPostgresDatabase(first.url, log);
  runtime = await openRuntime({ config, log, clock, database, jobs: [] });
  app = await buildServer(runtime);
  origin = await app.listen({ host: '127.0.0.1', port: 0 });
});
afterEach(async () => {
  await app.close();
  await closeRuntime(runtime);
});

async function limitTo(maxDevices) {
  await (await school.owner()).call('PUT /api/admin/school/devices', { body: { maxDevices } });
}

test('a connection negotiated on one instance opens on another', async () => {
  const { connectionToken } = (await school.guest.send(`POST ${HUB_PATH}/negotiate`)).json();
  const bare = await openSocket(origin, { id: connectionToken });
  bare.send({ protocol: 'json', version: 1 });
  await until(() => bare.records.length > 0);
  expect(bare.records).toEqual([{}]);
});

test('pushes cross once and in order, also those too long for one notification', async () => {
  const learner = await school.learner();
  const device = await connectToHub(origin, learner);
  const texts = ['同', '同', '长🎉'.repeat(10_000), '完'];
  for (const text of texts) await school.run(async () => pushToUser(learner.userId, 'news', text));
  await until(() => device.received.length >= texts.length);
  expect(device.received).toEqual(texts.map((text) => ['news', text]));
});

test('a login on one instance displaces a device on the other', async () => {
  await limitTo(1);
  const learner = await school.learner();
  const device = await connectToHub(origin, learner);
  await school.logIn(learner.phone);
  await device.closed;
  expect(device.received).toEqual([['OffLine', expect.stringContaining('已在其他设备登录')]]);
});

test('a freeze on one instance reaches a device on the other', async () => {
  const learner = await school.learner();
  const device = await connectToHub(origin, learner);
  await school.run(() => freezeAccount(learner.userId));
  await device.closed;
  expect(device.received).toEqual([['PushBack', expect.objectContaining({ Type: 2 })]]);
});

test('an instance that lost the bus has its clients reconnect, and hears again', async () => {
  const learner = await school.learner();
  const before = await connectToHub(origin, learner);
  await runtime.database.query(
    `select pg_terminate_backend(pid) from pg_stat_activity
     where datname = current_database() and application_name = 'wangxiao_bus'`,
  );
  expect(await before.closed).toContain('请重新连接');

  const after = await connectToHub(origin, learner);
  await school.run(async () => pushToUser(learner.userId, 'news', '恢复'));
  await until(() => after.received.length > 0);
  expect(after.received).toEqual([['news', '恢复']]);
});

test('logins at the same moment never exceed the limit', async () => {
  await limitTo(2);
  const { userId, phone } = await school.learner();
  await Promise.all(Array.from({ length: 8 }, () => school.logIn(phone)));
  const page = { PageIndex: 1, PageSize: 10 };
  expect((await school.run(() => listAppLogins(userId, page))).total).toBe(2);
});
