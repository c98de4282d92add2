import { freezeAccount, hashPassword, unfreezeAccount } from '@server/modules/accounts';
import { logins } from '@server/modules/accounts/tables';
import { appointStaff, createRole } from '@server/modules/staff';
import { db } from '@server/runtime/context';
import { DAY_MS, HOUR_MS } from '@server/runtime/time';
import { setUpServer } from '@tests/support/api';

const GET_TOKEN = 'POST /api/consumer-uc/Token/GetToken';
const LOGIN = 'POST /api/consumer-uc/User/RegisterAndLoginByUserNameAndPassword';
const LOGOUT = 'POST /api/consumer-uc/User/Logout';
const PROFILE = 'GET /api/consumer-uc/User/GetById';
const STUDENT = 'POST /api/consumer-uc/User/GetOrCreateStudent';
const TEMPORARY_USER = 'GET /api/consumer-msc/PersonalLetter/temporary_user';
const CLIENT = { client_id: 'wxw', client_secret: 'public' };
const CREDENTIALS = { userName: '13611112222', password: 'a password' };

const server = setUpServer();
let school;
let learner;
let passwordHash;

beforeEach(async () => {
  school = await server.createSchool();
  passwordHash ??= await school.inSteps(() => hashPassword(CREDENTIALS.password));
  learner = await school.learner({ phone: CREDENTIALS.userName, passwordHash });
});

const withToken = ({ access_token }) => ({ headers: { authorization: `Bearer ${access_token}` } });

async function logIn(platform, client_id = 'wxw') {
  const response = await school.anonymous.send(LOGIN, {
    body: { ...CREDENTIALS, client_id },
    headers: { 'x-platform': platform },
  });
  const cookie = response.cookies.find(({ name }) => name.startsWith('refresh_'));
  return { ...response.json().data, cookie };
}

const refresh = ({ refresh_token, cookie }, { client_id = 'wxw', at = school } = {}) =>
  at.anonymous.attempt(GET_TOKEN, {
    body: { ...CLIENT, client_id, grant_type: 'refresh_token', refresh_token },
    headers: cookie && { cookie: `${cookie.name}=${cookie.value}` },
  });

describe('guests', () => {
  async function visit(guestId?, at = school) {
    const body = { ...CLIENT, grant_type: 'client_credentials', guestId };
    const token = await at.anonymous.call(GET_TOKEN, { body });
    const { id } = await at.anonymous.call(TEMPORARY_USER, withToken(token));
    return { id, secret: token.guestId, token };
  }

  test('a returning guest keeps their identity, in that school alone', async () => {
    const first = await visit();
    expect((await visit(first.secret)).id).toBe(first.id);
    expect((await visit()).id).not.toBe(first.id);
    expect((await visit(first.secret, await server.createSchool())).id).not.toBe(first.id);
  });

  test('knowing a guest’s or a learner’s id does not make a guest that person', async () => {
    for (const id of [(await visit()).id, learner.userId]) {
      const pretender = await visit(id);
      expect(pretender.id).not.toBe(id);
      expect((await school.anonymous.attempt(PROFILE, withToken(pretender.token))).status).toBe(
        401,
      );
    }
  });
});

describe('refresh tokens', () => {
  test('a browser’s is in an HttpOnly cookie and not in the body', async () => {
    const login = await logIn('h5');
    expect(login.refresh_token).toBeUndefined();
    expect(login.cookie).toMatchObject({ httpOnly: true, sameSite: 'Strict' });
    expect((await refresh(login)).data.userId).toBe(learner.userId);
  });

  test('a mini-program’s is in the body, and only its hash is stored', async () => {
    const login = await logIn('weapp');
    expect(login.cookie).toBeUndefined();
    expect((await refresh(login)).data.userId).toBe(learner.userId);
    const rows = await school.run(() => db().select().from(logins));
    expect(JSON.stringify(rows)).not.toContain(login.refresh_token);
  });

  test('one can be used twice at once, as by two tabs or after a lost answer', async () => {
    const login = await logIn('h5');
    for (const { data } of await Promise.all([refresh(login), refresh(login)])) {
      expect((await school.anonymous.call(PROFILE, withToken(data))).id).toBe(learner.userId);
    }
  });

  test('a login lasts while it is used, and ends after 30 idle days', async () => {
    const login = await logIn('tt');
    for (const [idleDays, status] of [
      [29, 200],
      [29, 200],
      [30, 401],
    ]) {
      server.clock.advance(idleDays * DAY_MS);
      expect((await refresh(login)).status).toBe(status);
    }
    await server.sweep('accounts.expired-logins');
    expect(await school.run(() => db().$count(logins))).toBe(0);
  });

  test('the console’s login has its own cookie and ends after 12 idle hours', async () => {
    await school.run(async () => appointStaff(learner.userId, (await createRole('助教', [])).id));
    const [inApp, inConsole] = [await logIn('h5'), await logIn('h5', 'console')];
    expect(inConsole.cookie.name).not.toBe(inApp.cookie.name);
    expect((await refresh({ refresh_token: inConsole.cookie.value })).status).toBe(401);
    expect((await refresh(inConsole, { client_id: 'console' })).status).toBe(200);

    server.clock.advance(12 * HOUR_MS);
    expect((await refresh(inConsole, { client_id: 'console' })).status).toBe(401);
  });

  test('another school’s, a made-up one and none at all are refused', async () => {
    const login = await logIn('weapp');
    expect((await refresh(login, { at: await server.createSchool() })).status).toBe(401);
    expect((await refresh({ refresh_token: 'made-up' })).status).toBe(401);
    expect((await refresh({})).status).toBe(401);
  });
});

test('logging out ends that device’s tokens at once, and no other’s', async () => {
  const [here, elsewhere] = [await logIn('h5'), await logIn('weapp')];
  const { cookies } = await school.anonymous.send(LOGOUT, withToken(here));

  expect(cookies).toMatchObject([{ name: here.cookie.name, value: '' }]);
  expect((await school.anonymous.attempt(PROFILE, withToken(here))).status).toBe(401);
  expect((await refresh(here)).status).toBe(401);
  expect((await refresh(elsewhere)).status).toBe(200);
});

test('a frozen account is told so, and must log in again once it is unfrozen', async () => {
  const login = await logIn('weapp');
  const frozen = { status: 403, data: { reason: 'account-frozen' } };
  await school.run(() => freezeAccount(learner.userId));
  expect(await learner.attempt(PROFILE)).toMatchObject(frozen);
  expect(await refresh(login)).toMatchObject(frozen);

  await school.run(() => unfreezeAccount(learner.userId));
  expect((await refresh(login)).status).toBe(401);
  expect((await logIn('weapp')).userId).toBe(learner.userId);
});

test('a learner reads their own profile and nobody else’s', async () => {
  expect(await learner.call(PROFILE)).toEqual({
    id: learner.userId,
    cartCount: 0,
    name: '学员2222',
    phone: CREDENTIALS.userName,
    avatarId: null,
    sex: null,
    isFrozen: false,
  });
  const other = await school.learner();
  for (const name of [PROFILE, STUDENT]) {
    expect((await other.attempt(name, { query: { userId: learner.userId } })).status).toBe(403);
  }
});

test('student numbers run on within each school and never change', async () => {
  const classmate = await school.learner();
  const stranger = await (await server.createSchool()).learner();
  const numbers = [];
  for (const person of [learner, classmate, learner, stranger]) {
    numbers.push((await person.call(STUDENT)).studentId);
  }
  expect(numbers).toEqual(['100001', '100002', '100001', '100001']);
});
