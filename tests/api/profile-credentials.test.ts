import { DEMO_PHONES } from '@contract/demo';
import { freezeAccount } from '@server/modules/accounts';
import { MINUTE_MS } from '@server/runtime/time';
import { otherCodeThan, SEND_CODE, setUpServerWithSms } from '@tests/support/api/sms';

const { server, createSchool } = setUpServerWithSms({}, { withDemo: true });

const CHANGE = 'PUT /api/consumer-uc/User/ChangePhoneOrPassword';
const PROVE = 'POST /api/consumer-uc/User/ProveOldPhone';
const MY_PROFILE = 'GET /api/consumer-uc/User/GetMyProfile';
const NEW_PHONE = '13600001234';
const password = 'a new password';

const logIn = (school, userName) =>
  school.anonymous.attempt('POST /api/consumer-uc/User/RegisterAndLoginByUserNameAndPassword', {
    body: { userName, password },
  });

async function passwordChange(school, phone, purpose = 'password') {
  const code = await school.receiveCode(phone, { purpose });
  return { change: 'password', phone, code, password };
}

async function phoneChange(school, phone) {
  return {
    change: 'phone',
    phone,
    code: await school.receiveCode(phone, { purpose: 'new-phone' }),
  };
}

async function provenLearner(school) {
  const learner = await school.learner();
  const code = await school.receiveCode(learner.phone, { purpose: 'old-phone' });
  await learner.call(PROVE, { body: { code } });
  return learner;
}

describe('setting a password by SMS', () => {
  test('it keeps this login, ends the others and spends the code', async () => {
    const school = await createSchool();
    const learner = await school.learner();
    const otherDevice = await school.logIn(learner.phone);
    const body = await passwordChange(school, learner.phone);
    await learner.call(CHANGE, { body });

    expect(await learner.call(MY_PROFILE)).toMatchObject({ hasPassword: true });
    expect((await otherDevice.attempt(MY_PROFILE)).status).toBe(401);
    expect((await logIn(school, learner.phone)).data.userId).toBe(learner.userId);
    expect((await learner.attempt(CHANGE, { body })).msg).toContain('验证码无效');
  });

  test('a guest’s reset, under either name, ends every login', async () => {
    const school = await createSchool();
    const learner = await school.learner();
    await school.guest.call(`${CHANGE}OrEmail`, {
      body: await passwordChange(school, learner.phone),
    });
    expect((await learner.attempt(MY_PROFILE)).status).toBe(401);
    expect((await logIn(school, learner.phone)).status).toBe(200);
  });

  test('a login code, another school’s code and a short password set nothing', async () => {
    const [school, elsewhere] = [await createSchool(), await createSchool()];
    const { phone } = await school.learner();
    const foreign = await passwordChange(elsewhere, phone);
    for (const [body, cause] of [
      [await passwordChange(school, phone, 'login'), '验证码无效'],
      [foreign, '验证码无效'],
      [{ ...foreign, password: '1234567' }, '至少要有 8 位'],
    ]) {
      expect((await school.guest.attempt(CHANGE, { body })).msg).toContain(cause);
    }
    expect((await logIn(school, phone)).status).toBe(400);
  });

  test('only its holder learns that a phone has no account, or a frozen one', async () => {
    const school = await createSchool();
    const frozen = await school.learner();
    await school.run(() => freezeAccount(frozen.userId));
    for (const [phone, cause] of [
      [NEW_PHONE, '还没有注册'],
      [frozen.phone, '已冻结'],
    ]) {
      const body = await passwordChange(school, phone);
      const guess = { ...body, code: otherCodeThan(body.code) };
      expect((await school.guest.attempt(CHANGE, { body: guess })).msg).toContain('验证码不正确');
      expect((await school.guest.attempt(CHANGE, { body })).msg).toContain(cause);
    }
  });
});

describe('changing the phone', () => {
  test('the account moves to the new number, its other logins end and the proof is spent', async () => {
    const school = await createSchool();
    const learner = await provenLearner(school);
    const otherDevice = await school.logIn(learner.phone);
    await learner.call(CHANGE, { body: await phoneChange(school, NEW_PHONE) });

    expect(await learner.call(MY_PROFILE)).toMatchObject({
      phone: NEW_PHONE,
      name: '学员1234',
      mayBindPhone: false,
    });
    expect((await otherDevice.attempt(MY_PROFILE)).status).toBe(401);
    expect((await school.logIn(NEW_PHONE)).userId).toBe(learner.userId);
  });

  test('the old number must have been proved on this device, within ten minutes', async () => {
    const school = await createSchool();
    const learner = await provenLearner(school);
    const otherDevice = await school.logIn(learner.phone);
    server.clock.advance(9 * MINUTE_MS);
    const body = await phoneChange(school, NEW_PHONE);
    const unproven = { status: 403, data: { reason: 'old-phone-unproven' } };

    expect((await school.guest.attempt(CHANGE, { body })).status).toBe(401);
    expect(await otherDevice.attempt(CHANGE, { body })).toMatchObject(unproven);
    server.clock.advance(MINUTE_MS);
    expect(await learner.attempt(CHANGE, { body })).toMatchObject(unproven);
  });

  test('a wrong code proves nothing', async () => {
    const school = await createSchool();
    const learner = await school.learner();
    const code = otherCodeThan(await school.receiveCode(learner.phone, { purpose: 'old-phone' }));
    expect((await learner.attempt(PROVE, { body: { code } })).status).toBe(400);
    expect(await learner.call(MY_PROFILE)).toMatchObject({ mayBindPhone: false });
  });

  test('another account’s number is refused with what to do, and the proof stays good', async () => {
    const school = await createSchool();
    const [learner, other] = [await provenLearner(school), await school.learner()];
    expect(
      await learner.attempt(CHANGE, { body: await phoneChange(school, other.phone) }),
    ).toMatchObject({
      status: 409,
      msg: expect.stringContaining('请换一个号码'),
    });
    expect(await learner.call(MY_PROFILE)).toMatchObject({
      phone: learner.phone,
      mayBindPhone: true,
    });
  });
});

test('a public demo account keeps its password, phone and name', async () => {
  const demo = await server.demoSchool();
  const phone = DEMO_PHONES.learner;
  const learner = await demo.logIn(phone);
  const { sandboxCode: code } = await demo.guest.call(SEND_CODE, {
    query: { phone, purpose: 'password' },
  });
  for (const [call, body] of [
    [CHANGE, { change: 'password', phone, code, password }],
    [PROVE, { code }],
    ['PUT /api/consumer-uc/User/Update', { name: '新名字' }],
  ]) {
    expect(await learner.attempt(call, { body })).toMatchObject({
      status: 403,
      msg: expect.stringContaining('演示账号'),
    });
  }
});
