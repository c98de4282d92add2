import { freezeAccount, hashPassword } from '@server/modules/accounts';
import { DEMO_PASSWORD, DEMO_PHONES } from '@server/modules/demo';
import { MINUTE_MS } from '@server/runtime/time';
import { setUpServerWithSms } from '@tests/support/api/sms';

const LOGIN = 'POST /api/consumer-uc/User/RegisterAndLoginByUserNameAndPassword';
const PHONE = '13611112222';
const PASSWORD = 'correct horse 马';

const sms = setUpServerWithSms({}, { withDemo: true });
const { server } = sms;

const tryPassword = (school, password, userName = PHONE) =>
  school.anonymous.attempt(LOGIN, { body: { userName, password } });

async function schoolWithLearner() {
  const school = await sms.createSchool();
  const passwordHash = await school.inSteps(() => hashPassword(PASSWORD));
  return { school, learner: await school.learner({ phone: PHONE, passwordHash }) };
}

async function guessFiveTimes(school, phone = PHONE) {
  for (let guess = 0; guess < 5; guess++) {
    expect((await tryPassword(school, `guess ${guess}`, phone)).status).toBe(400);
  }
}

test('the right password logs in, also when typed in full-width letters', async () => {
  const { school, learner } = await schoolWithLearner();
  for (const password of [PASSWORD, 'ｃｏｒｒｅｃｔ horse 马']) {
    const { data } = await tryPassword(school, password);
    expect(data).toMatchObject({ userId: learner.userId, token_type: 'Bearer' });
  }
});

test('a wrong password, an unknown phone and an account without a password get one answer', async () => {
  const { school } = await schoolWithLearner();
  const withoutPassword = await school.learner();
  const wrong = await tryPassword(school, 'wrong');

  expect(wrong).toMatchObject({ status: 400, msg: '手机号或密码不正确' });
  expect(await tryPassword(school, PASSWORD, '13699990000')).toEqual(wrong);
  expect(await tryPassword(school, PASSWORD, withoutPassword.phone)).toEqual(wrong);
});

test('five wrong passwords lock even the right one out for 15 minutes', async () => {
  const { school } = await schoolWithLearner();
  await guessFiveTimes(school);
  expect(await tryPassword(school, PASSWORD)).toMatchObject({
    status: 429,
    data: { reason: 'password-locked', retryAfterSeconds: 900 },
  });

  server.clock.advance(15 * MINUTE_MS);
  expect((await tryPassword(school, PASSWORD)).status).toBe(200);
});

test('an unknown phone is locked out like a known one', async () => {
  const school = await sms.createSchool();
  await guessFiveTimes(school);
  expect((await tryPassword(school, PASSWORD)).data.reason).toBe('password-locked');
});

test('SMS login stays open during a lock-out, and lifts it', async () => {
  const { school, learner } = await schoolWithLearner();
  await guessFiveTimes(school);

  const { data } = await school.tryCode(PHONE, await school.receiveCode(PHONE));
  expect(data.userId).toBe(learner.userId);
  expect((await tryPassword(school, PASSWORD)).status).toBe(200);
});

test('only someone with the right password learns that the account is frozen', async () => {
  const { school, learner } = await schoolWithLearner();
  await school.run(() => freezeAccount(learner.userId));

  expect((await tryPassword(school, 'wrong')).status).toBe(400);
  expect((await tryPassword(school, PASSWORD)).data).toEqual({ reason: 'account-frozen' });
});

test('the demo’s password works in the demo school and in no other', async () => {
  const [demo, other] = [await server.demoSchool(), await server.createSchool()];
  expect((await tryPassword(demo, DEMO_PASSWORD, DEMO_PHONES.owner)).status).toBe(200);
  expect((await tryPassword(other, DEMO_PASSWORD, DEMO_PHONES.owner)).status).toBe(400);
});

test('each hash has its own salt, and none is made inside a transaction', async () => {
  const school = await server.createSchool();
  const hash = () => hashPassword(PASSWORD);
  expect(await school.inSteps(hash)).not.toBe(await school.inSteps(hash));
  await expect(school.run(hash)).rejects.toThrow('outside a transaction');
});
