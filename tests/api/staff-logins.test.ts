import { hashPassword, setPassword } from '@server/modules/accounts';
import { identities } from '@server/modules/identities/tables';
import { db } from '@server/runtime/context';
import { setUpServer } from '@tests/support/api';

const server = setUpServer();

const LOG_IN = 'POST /api/consumer-uc/User/RegisterAndLoginByUserNameAndPassword';
const PASSWORD = 'the-old-password';

async function setUp() {
  const school = await server.createSchool();
  const passwordHash = await school.inSteps(() => hashPassword(PASSWORD));
  const learner = await school.learner({ passwordHash });
  const logIn = (details = {}) =>
    school.anonymous.attempt(LOG_IN, {
      body: { userName: learner.phone, password: PASSWORD, ...details },
    });
  return { school, learner, logIn };
}

test('a learner has no console login, which would be outside the device limit', async () => {
  const { logIn } = await setUp();
  expect(await logIn({ client_id: 'console' })).toMatchObject({
    status: 403,
    msg: '此账号不是学校的员工',
  });
  expect((await logIn()).status).toBe(200);
});

test('a password that is reset while it is being checked logs nobody in', async () => {
  const { school, learner, logIn } = await setUp();
  const newHash = await school.inSteps(() => hashPassword('the-new-password'));
  const { database } = server.runtime;
  const { transaction } = database;
  const afterReading = jest.spyOn(database, 'transaction').mockImplementation(async (...args) => {
    const result = await transaction(...args);
    if (result?.id === learner.userId) {
      afterReading.mockRestore();
      await school.run(() => setPassword(learner.userId, newHash));
    }
    return result;
  });
  expect((await logIn()).msg).toBe('手机号或密码不正确');
});

test('a new password for staff unlinks whatever WeChat could log in without it', async () => {
  const { school, learner } = await setUp();
  const [owner, { roleId }] = [await school.owner(), await school.staff(['finance.view'])];
  const identity = { userId: learner.userId, provider: 'wechat-mini', appId: 'wx1', openId: 'o1' };
  async function countLinksAfter(name, parts) {
    await school.run(() => db().insert(identities).values(identity));
    await owner.call(name, parts);
    return school.run(() => db().$count(identities));
  }
  const body = { phone: learner.phone, name: '', password: 'a-new-password', roleIds: [roleId] };
  expect(await countLinksAfter('POST /api/admin/staff/members', { body })).toBe(0);
  const reset = { params: { id: learner.userId }, body };
  expect(await countLinksAfter('PUT /api/admin/staff/members/{id}/password', reset)).toBe(0);
});
