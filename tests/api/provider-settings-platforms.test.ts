import { auditTrail } from '@tests/support/api/audit-trail';
import { setUpServerWithPlatforms } from '@tests/support/api/platforms';
import { DOUYIN_MINI } from '@tests/support/stand-ins/douyin';
import { PLATFORM_ACCOUNTS } from '@tests/support/stand-ins/platforms';

const platforms = setUpServerWithPlatforms({ PUBLIC_URL: 'https://school.example' });
let school, owner;

beforeEach(async () => {
  school = await platforms.server.createSchool();
  owner = await school.owner();
});

const save = (provider, changes = {}, version = null) =>
  owner.attempt('PUT /api/admin/providers/{provider}', {
    params: { provider },
    body: { version, values: { ...PLATFORM_ACCOUNTS[provider], ...changes } },
  });
const runTest = (provider) =>
  owner.call('POST /api/admin/providers/{provider}/test', { params: { provider }, body: {} });
const stateOf = async (name) =>
  (await owner.call('GET /api/admin/providers')).find(({ provider }) => provider === name);
const failedWith = (words) => ({ isWorking: false, message: expect.stringContaining(words) });

test.each(Object.keys(PLATFORM_ACCOUNTS))(
  'the test of %s passes with the right secret only',
  async (provider) => {
    await save(provider);
    expect((await runTest(provider)).isWorking).toBe(true);
    await save(provider, { appSecret: 'wrong' }, 1);
    expect(await runTest(provider)).toEqual(failedWith('不接受这个密钥'));
  },
);

test('a server outside the allow-list is told so', async () => {
  await save('wechat-official');
  await save('wecom');
  platforms.wechat.refuseNext(40164);
  platforms.wecom.refuseNext(60020, 'agent/get');
  expect(await runTest('wechat-official')).toEqual(failedWith('IP 白名单'));
  expect(await runTest('wecom')).toEqual(failedWith('IP 白名单'));
});

test('a private key is kept when left blank, and never shown or audited', async () => {
  await save('douyin-mini');
  await save('douyin-mini', { privateKey: '' }, 1);
  const state = await stateOf('douyin-mini');
  expect(state.values).toEqual({ appId: DOUYIN_MINI.appId });
  expect(state.filledFields).toContain('privateKey');
  expect(JSON.stringify(await auditTrail(school))).not.toContain('PRIVATE KEY');
});

test('a public key is refused on saving, and a damaged private key by the test', async () => {
  const { data } = await save('douyin-mini', { privateKey: '-----BEGIN PUBLIC KEY-----' });
  expect(data.fields['values.privateKey']).toContain('PRIVATE KEY');
  await save('douyin-mini', { privateKey: DOUYIN_MINI.privateKey.slice(0, 300) });
  expect(await runTest('douyin-mini')).toEqual(failedWith('应用私钥无法使用'));
});

test('the push address names the school at its public address', async () => {
  expect((await stateOf('wechat-mini')).callbackUrl).toBe(
    `https://school.example/api/platforms/${school.id}/wechat-mini/push`,
  );
});
