import { HOUR_MS } from '@server/runtime/time';
import { auditTrail } from '@tests/support/api/audit-trail';
import { SEND_CODE, setUpServerWithSms } from '@tests/support/api/sms';
import { ALIYUN_ACCOUNT } from '@tests/support/stand-ins/aliyun-sms';

const PHONE = '13611112222';
const LIST = 'GET /api/admin/providers';
const params = { provider: 'aliyun-sms' };

const sms = setUpServerWithSms(
  { ALIYUN_SMS_TIMEOUT_MS: '2000', LOG_LEVEL: 'silent' },
  { withDemo: true },
);
let school, owner;

beforeEach(async () => {
  school = await sms.server.createSchool();
  owner = await school.owner();
});

const save = (changes = {}, version = null) =>
  owner.attempt('PUT /api/admin/providers/{provider}', {
    params,
    body: { version, values: { ...ALIYUN_ACCOUNT, ...changes } },
  });
const runTest = (phone = PHONE) =>
  owner.attempt('POST /api/admin/providers/{provider}/test', {
    params,
    body: { values: { phone } },
  });

test('a test sends a real message and quotes its code', async () => {
  await save();
  const { data } = await runTest();
  expect(data.isWorking).toBe(true);
  expect(data.message).toContain(sms.aliyun.lastCodeFor(PHONE));
});

test('a secret is never sent back or logged, and a blank one keeps it', async () => {
  await save();
  await save({ accessKeySecret: ' ', dailyBudget: 50 }, 1);
  expect((await runTest()).data.isWorking).toBe(true);

  const [state] = await owner.call(LIST);
  const trail = await auditTrail(school);
  expect(state).toMatchObject({ version: 2, values: { dailyBudget: 50 } });
  expect(trail[1].changes).toEqual([{ field: '每天最多发送（条）', before: '1000', after: '50' }]);
  expect(JSON.stringify([state, trail])).not.toContain(ALIYUN_ACCOUNT.accessKeySecret);
  expect(JSON.stringify(trail)).not.toContain(PHONE);
});

test('bad values land on their fields', async () => {
  const { data } = await save({ accessKeySecret: '', signName: '【网校】' });
  expect(data.fields).toEqual({
    'values.accessKeySecret': '不能为空',
    'values.signName': '请去掉签名两边的【】',
  });
  expect((await runTest('123')).data.fields).toHaveProperty(['values.phone']);
  expect((await runTest()).msg).toBe('请先保存“阿里云短信”的配置，再测试');
});

test('two people setting up at once get a conflict', async () => {
  await save();
  expect((await save({ signName: '别的签名' })).data.reason).toBe('edit-conflict');
});

test.each([
  ['accessKeyId', '找不到这个 AccessKey ID'],
  ['accessKeySecret', 'AccessKey Secret 不正确'],
  ['signName', '短信签名不存在或还没通过审核'],
  ['templateCode', '短信模板不存在或还没通过审核'],
])('a test names a wrong %s', async (field, cause) => {
  await save({ [field]: 'mistyped' });
  expect((await runTest()).data).toEqual({
    isWorking: false,
    message: expect.stringContaining(cause),
  });
});

test('a test names an empty balance and a time-out', async () => {
  await save();
  sms.aliyun.refuseNext('isv.AMOUNT_NOT_ENOUGH');
  expect((await runTest()).data.message).toContain('余额不足');
  sms.aliyun.leaveNextUnanswered();
  expect((await runTest()).data.message).toContain('超时');
});

test('a school has ten tests an hour', async () => {
  await save();
  for (let count = 0; count < 10; count++) await runTest();
  expect((await runTest()).status).toBe(429);
  expect(sms.aliyun.messages).toHaveLength(10);
  sms.server.clock.advance(HOUR_MS);
  expect((await runTest()).status).toBe(200);
});

test('cleared settings send nothing more', async () => {
  await save();
  await owner.call('DELETE /api/admin/providers/{provider}', { params });
  const asked = await school.guest.attempt(SEND_CODE, { query: { phone: PHONE } });
  expect(asked.data.reason).toBe('provider-missing');
});

test('another school sees nothing of the settings', async () => {
  await save();
  const stranger = await (await sms.server.createSchool()).owner();
  const [state] = await stranger.call(LIST);
  expect(state).toEqual({
    ...params,
    values: { dailyBudget: 1000 },
    filledFields: [],
    version: null,
    updatedAt: null,
  });
});

test('the demo school is told why it can neither save nor test', async () => {
  owner = await (await sms.server.demoSchool()).owner();
  const refusal = { status: 403, msg: '演示学校的密码是公开的，不能配置“阿里云短信”' };
  expect(await save()).toMatchObject(refusal);
  expect(await runTest()).toMatchObject(refusal);
}, 120_000);
