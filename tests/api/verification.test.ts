import sharp from 'sharp';
import { accountRegistered } from '@server/modules/accounts';
import { redeemSmsCode } from '@server/modules/verification';
import { issueImageCode } from '@server/modules/verification/image-codes';
import { smsCodes } from '@server/modules/verification/tables';
import { db } from '@server/runtime/context';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '@server/runtime/time';
import { otherCodeThan, SEND_CODE, SMS_LOGIN, setUpServerWithSms } from '@tests/support/api/sms';

const IMAGE = 'GET /api/consumer-uc/User/GetVerificationCodeImageByPhoneT/{tenantId}';
const IS_RIGHT = 'GET /api/consumer-uc/User/IsCodeRight';
const PHONE = '13611112222';
const OTHER_PHONE = '13633334444';

const sms = setUpServerWithSms({}, { withDemo: true });
const { server } = sms;
let school;

beforeEach(async () => void (school = await sms.createSchool()));

/** What a person reads in a new image. */
const solveImage = async (phone = PHONE) => ({
  imageCode: await school.run(() => issueImageCode(phone)),
});

describe('SMS codes', () => {
  test('a code registers a new phone, and the next one finds the same account', async () => {
    const first = await school.tryCode(PHONE, await school.receiveCode(PHONE));
    server.clock.advance(MINUTE_MS);
    const second = await school.tryCode(PHONE, await school.receiveCode(PHONE));
    expect([first.status, second.status]).toEqual([200, 200]);
    expect(second.data.userId).toBe(first.data.userId);
  });

  test('a registration is announced once, and a wrong code or a later login is not', async () => {
    const publish = jest.spyOn(accountRegistered, 'publish');
    const code = await school.receiveCode(PHONE);
    await school.tryCode(PHONE, otherCodeThan(code));
    expect(publish).not.toHaveBeenCalled();

    const { data } = await school.tryCode(PHONE, code);
    server.clock.advance(MINUTE_MS);
    expect((await school.tryCode(PHONE, await school.receiveCode(PHONE))).status).toBe(200);
    expect(publish.mock.calls).toEqual([[{ userId: data.userId }]]);
  });

  test('a real school neither shows a code nor stores it', async () => {
    const { data } = await school.askForCode(PHONE);
    expect(data).toEqual({ resendAfterSeconds: 60, expiresInSeconds: 300 });
    const [row] = await school.run(() => db().select().from(smsCodes));
    expect(row.codeHash).not.toContain(sms.aliyun.lastCodeFor(PHONE));
  });

  test('the demo school shows the code and sends nothing', async () => {
    const demo = await server.demoSchool();
    const { sandboxCode: code } = await demo.guest.call(SEND_CODE, { query: { phone: PHONE } });
    const login = await demo.anonymous.attempt(SMS_LOGIN, { body: { phone: PHONE, code } });
    expect(login.status).toBe(200);
    expect(sms.aliyun.messages).toEqual([]);
  });

  test('a code is good once, for one school, phone and purpose', async () => {
    const code = await school.receiveCode(PHONE);
    const forAnotherPurpose = () => redeemSmsCode({ phone: PHONE, purpose: 'x', code }, jest.fn());

    expect((await (await sms.createSchool()).tryCode(PHONE, code)).status).toBe(400);
    expect((await school.tryCode(OTHER_PHONE, code)).status).toBe(400);
    await expect(school.inSteps(forAnotherPurpose)).rejects.toThrow('验证码无效');
    expect((await school.tryCode(PHONE, code)).status).toBe(200);
    expect((await school.tryCode(PHONE, code)).status).toBe(400);
  });

  test('a code expires after five minutes', async () => {
    const code = await school.receiveCode(PHONE);
    server.clock.advance(5 * MINUTE_MS);
    expect((await school.tryCode(PHONE, code)).data.fields.code).toContain('已过期');
  });

  test('a new code replaces the one before it', async () => {
    const old = await school.receiveCode(PHONE);
    server.clock.advance(MINUTE_MS);
    const fresh = await school.receiveCode(PHONE, await solveImage());
    expect((await school.tryCode(PHONE, fresh)).status).toBe(200);
    expect((await school.tryCode(PHONE, old)).status).toBe(400);
  });

  test('five wrong attempts, by login or by IsCodeRight, end a code', async () => {
    const code = await school.receiveCode(PHONE);
    const wrong = otherCodeThan(code);
    const check = (code) => school.guest.call(IS_RIGHT, { query: { phone: PHONE, code } });

    expect(await check(wrong)).toEqual({ isRight: false, problem: '验证码不正确，还可以试 4 次' });
    for (let attempt = 2; attempt <= 4; attempt++) await school.tryCode(PHONE, wrong);
    expect(await check(code)).toEqual({ isRight: true, problem: null });
    await check(wrong);
    expect((await school.tryCode(PHONE, code)).msg).toBe('验证码已输错 5 次，请重新获取');
  });

  test('a code stays good when the action that it allowed fails', async () => {
    const claim = { phone: PHONE, purpose: 'login', code: await school.receiveCode(PHONE) };
    const fail = () => Promise.reject(new Error('failed'));
    await expect(school.inSteps(() => redeemSmsCode(claim, fail))).rejects.toThrow('failed');
    expect((await school.tryCode(PHONE, claim.code)).status).toBe(200);
  });

  test('old codes are swept away', async () => {
    await school.receiveCode(PHONE);
    server.clock.advance(2 * DAY_MS);
    await server.sweep('verification.old-codes');
    expect(await school.run(() => db().$count(smsCodes))).toBe(0);
  });
});

describe('rates', () => {
  test('a phone gets one code a minute, and is told how long to wait', async () => {
    await school.receiveCode(PHONE);
    server.clock.advance(20 * SECOND_MS);
    expect(await school.askForCode(PHONE)).toMatchObject({
      status: 429,
      data: { reason: 'sms-per-minute', retryAfterSeconds: 40 },
    });
    expect((await school.askForCode(OTHER_PHONE)).status).toBe(200);
  });

  test.each([
    ['sms-per-hour', 5, MINUTE_MS],
    ['sms-per-day', 10, HOUR_MS],
  ])('%s stops after %i codes', async (reason, allowed, pauseMs) => {
    for (let sent = 0; sent < allowed; sent++) {
      await school.receiveCode(PHONE, await solveImage());
      server.clock.advance(pauseMs);
    }
    expect((await school.askForCode(PHONE, await solveImage())).data.reason).toBe(reason);
    expect(sms.aliyun.messages).toHaveLength(allowed);
  });

  test('a spent daily budget returns at the school’s midnight', async () => {
    school = await sms.createSchool({ dailyBudget: 1 });
    await school.receiveCode(PHONE);
    server.clock.set('2027-03-01T23:59:59+08:00');
    expect((await school.askForCode(OTHER_PHONE)).msg).toContain('短信额度（1 条）已用完');
    server.clock.advance(SECOND_MS);
    expect((await school.askForCode(OTHER_PHONE)).status).toBe(200);
  });
});

describe('image codes', () => {
  const reasonFor = async (phone, query?) => (await school.askForCode(phone, query)).data.reason;

  test('the image is a PNG that is never cached', async () => {
    const input = { params: { tenantId: school.id }, query: { phone: PHONE, time: 1 } };
    const { headers, rawPayload } = await school.anonymous.send(IMAGE, input);
    expect(headers).toMatchObject({ 'content-type': 'image/png', 'cache-control': 'no-store' });
    expect(await sharp(rawPayload).metadata()).toMatchObject({ format: 'png', width: 240 });
  });

  test('one is needed for ten minutes after a code goes unused', async () => {
    await school.receiveCode(PHONE);
    server.clock.advance(9 * MINUTE_MS);
    expect(await reasonFor(PHONE)).toBe('image-code-required');
    server.clock.advance(MINUTE_MS);
    expect((await school.askForCode(PHONE)).status).toBe(200);
  });

  test('one is needed for the rest of the day after three unused codes', async () => {
    for (let sent = 0; sent < 3; sent++) {
      await school.receiveCode(PHONE);
      server.clock.advance(HOUR_MS);
    }
    expect(await reasonFor(PHONE)).toBe('image-code-required');
  });

  test('everyone needs one once unused codes have taken a tenth of the budget', async () => {
    school = await sms.createSchool({ dailyBudget: 20 });
    await school.receiveCode('13600000001');
    await school.receiveCode('13600000002');
    expect(await reasonFor(PHONE)).toBe('image-code-required');
    expect((await school.askForCode(PHONE, await solveImage())).status).toBe(200);
  });

  test('an image allows one answer, from its own phone, for five minutes', async () => {
    const { imageCode } = await solveImage();
    expect(await reasonFor(OTHER_PHONE, { imageCode })).toBe('image-code-wrong');
    expect(await reasonFor(PHONE, { imageCode: otherCodeThan(imageCode) })).toBe(
      'image-code-wrong',
    );
    expect(await reasonFor(PHONE, { imageCode })).toBe('image-code-wrong');

    const late = await solveImage();
    server.clock.advance(5 * MINUTE_MS);
    expect(await reasonFor(PHONE, late)).toBe('image-code-wrong');
    expect(sms.aliyun.messages).toEqual([]);
  });
});
