import { listAppLogins, startLogin } from '@server/modules/accounts';
import { setUpServer } from '@tests/support/api';

const server = setUpServer();
const READ = 'GET /api/admin/school/devices';
const SAVE = 'PUT /api/admin/school/devices';
const DISPLACED = { status: 401, data: { reason: 'login-displaced' } };

let school, owner;

beforeEach(async () => {
  school = await server.createSchool();
  owner = await school.owner();
});

const limitTo = (maxDevices) => owner.call(SAVE, { body: { maxDevices } });
const use = (device) => device.attempt('GET /api/consumer-uc/User/GetById');
const statusesOf = async (devices) =>
  (await Promise.all(devices.map(use))).map(({ status }) => status);

async function logInOn(count, target = school) {
  const devices = [await target.learner()];
  while (devices.length < count) {
    server.clock.advance(1000);
    devices.push(await target.logIn(devices[0].phone));
  }
  return devices;
}

test('a school has no limit until it sets its own', async () => {
  await limitTo(1);
  const other = await server.createSchool();
  expect(await owner.call(READ)).toEqual({ maxDevices: 1 });
  expect(await (await other.owner()).call(READ)).toEqual({ maxDevices: null });
  expect(await statusesOf(await logInOn(3, other))).toEqual([200, 200, 200]);
});

test('a login over the limit displaces the oldest, which staff no longer see', async () => {
  await limitTo(2);
  const classmate = await school.learner();
  const [oldest, ...kept] = await logInOn(3);
  expect(await use(oldest)).toMatchObject(DISPLACED);
  expect(await statusesOf([...kept, classmate])).toEqual([200, 200, 200]);
  const page = { PageIndex: 1, PageSize: 10 };
  expect((await school.run(() => listAppLogins(oldest.userId, page))).total).toBe(2);
});

test('a displaced login cannot be renewed, even after the limit is lifted', async () => {
  await limitTo(1);
  const { userId, phone } = await school.learner();
  const { refreshToken } = await school.run(() => startLogin(userId));
  await school.logIn(phone);
  await limitTo(null);
  const grant = { grant_type: 'refresh_token', refresh_token: refreshToken };
  const body = { client_id: 'wxw', client_secret: 'public', ...grant };
  const answer = await school.anonymous.attempt('POST /api/consumer-uc/Token/GetToken', { body });
  expect(answer).toMatchObject(DISPLACED);
});

test('a lowered limit takes effect at the next login', async () => {
  const devices = await logInOn(3);
  await limitTo(1);
  expect(await statusesOf(devices)).toEqual([200, 200, 200]);
  devices.push(await school.logIn(devices[0].phone));
  expect(await statusesOf(devices)).toEqual([401, 401, 401, 200]);
});

test('a console login neither displaces nor counts', async () => {
  await limitTo(2);
  const phone = await school.learner();
  for (const client of ['console', 'console', 'wxw']) {
    await school.run(() => startLogin(phone.userId, { client }));
  }
  expect((await use(phone)).status).toBe(200);
});

test.each([0, 11, 1.5])('a limit of %s is refused with the range', async (maxDevices) => {
  expect((await owner.attempt(SAVE, { body: { maxDevices } })).msg).toContain('1 到 10 的整数');
});

test('the limit needs the settings permission', async () => {
  const clerk = await school.staff(['learners.view']);
  expect((await clerk.attempt(SAVE, { body: { maxDevices: 1 } })).status).toBe(403);
});
