import { setSmsCommand } from '@server/cli/commands/sms';
import { saveProviderSettings } from '@server/modules/provider-settings';
import { providerSettings } from '@server/modules/provider-settings/tables';
import { db } from '@server/runtime/context';
import { SEND_CODE, setUpServerWithSms } from '@tests/support/api/sms';
import { ALIYUN_ACCOUNT } from '@tests/support/stand-ins/aliyun-sms';

const PHONE = '13611112222';

const sms = setUpServerWithSms(
  { ALIYUN_SMS_TIMEOUT_MS: '2000', LOG_LEVEL: 'silent' },
  { withDemo: true },
);
const { server } = sms;

test('a school without a provider is told which setting is missing', async () => {
  await sms.createSchool();
  const school = await server.createSchool();
  expect(await school.guest.attempt(SEND_CODE, { query: { phone: PHONE } })).toEqual({
    status: 503,
    msg: '学校还没有配置“阿里云短信”，请联系学校',
    data: { reason: 'provider-missing' },
  });
});

test('settings are stored encrypted', async () => {
  const school = await sms.createSchool();
  const [{ encryptedSettings }] = await school.run(() => db().select().from(providerSettings));
  const stored = encryptedSettings + Buffer.from(encryptedSettings, 'base64url').toString();
  expect(stored).not.toContain(ALIYUN_ACCOUNT.accessKeySecret);
});

test('the demo school cannot have a provider', async () => {
  const demo = await server.demoSchool();
  const saving = demo.run(() => saveProviderSettings('aliyun-sms', ALIYUN_ACCOUNT));
  await expect(saving).rejects.toMatchObject({ status: 403 });
});

test('`sms set` replaces the settings, and does not print the secret', async () => {
  const school = await sms.createSchool({ accessKeySecret: 'mistyped' });
  expect((await school.askForCode(PHONE)).msg).toBe('学校的短信密钥不正确，请联系学校');

  const { accessKeySecret, ...options } = ALIYUN_ACCOUNT;
  const input = { ...options, school: school.slug, ALIYUN_ACCESS_KEY_SECRET: accessKeySecret };
  const result = await school.inSteps(() => setSmsCommand.run(setSmsCommand.input.parse(input)));

  expect(JSON.stringify(result)).not.toContain(accessKeySecret);
  expect(await school.receiveCode(PHONE)).toMatch(/^\d{6}$/);
});

test.each([
  ['isv.AMOUNT_NOT_ENOUGH', '学校的短信账户余额不足，请联系学校'],
  ['isv.BUSINESS_LIMIT_CONTROL', '这个手机号接收验证码过于频繁，请稍后再试'],
  ['isv.SOMETHING_NEW', '短信发送失败（isv.SOMETHING_NEW），请联系学校'],
])('Aliyun’s %s is explained, and costs neither budget nor a wait', async (code, msg) => {
  const school = await sms.createSchool({ dailyBudget: 1 });
  sms.aliyun.refuseNext(code);
  expect(await school.askForCode(PHONE)).toMatchObject({ status: 503, msg });
  expect((await school.askForCode(PHONE)).status).toBe(200);
});

test('a message that Aliyun never confirms is not sent again, and its code works', async () => {
  const school = await sms.createSchool();
  sms.aliyun.leaveNextUnanswered();
  expect((await school.askForCode(PHONE)).data.reason).toBe('sms-unconfirmed');
  expect(sms.aliyun.messages).toHaveLength(1);
  expect((await school.tryCode(PHONE, sms.aliyun.lastCodeFor(PHONE))).status).toBe(200);
});
