import { wechatMini } from '@server/modules/platforms';
import { platformTokens } from '@server/modules/platforms/tables';
import { saveProviderSettings } from '@server/modules/provider-settings';
import { db } from '@server/runtime/context';
import { MINUTE_MS } from '@server/runtime/time';
import { setUpServerWithPlatforms } from '@tests/support/api/platforms';
import { WECHAT_MINI } from '@tests/support/stand-ins/wechat';

const platforms = setUpServerWithPlatforms({ LOG_LEVEL: 'silent' });
const { clock } = platforms.server;
let school;

beforeEach(async () => void (school = await platforms.createSchool()));

const useToken = () =>
  school.inSteps(() => wechatMini.checkText({ openId: 'open-1', scene: 'comment', text: '你好' }));
const fetchCount = () => platforms.wechat.countRequests('stable_token');
const storedTokens = () => school.run(() => db().select().from(platformTokens));

test('a token is reused, and renewed shortly before it expires', async () => {
  await useToken();
  clock.advance(115 * MINUTE_MS);
  await useToken();
  expect(fetchCount()).toBe(1);
  clock.advance(2 * MINUTE_MS);
  await useToken();
  await useToken();
  expect(fetchCount()).toBe(2);
});

test('a failed renewal falls back on the old token while that lasts', async () => {
  await useToken();
  clock.advance(117 * MINUTE_MS);
  platforms.wechat.refuseNext(45011, 'stable_token');
  expect(await useToken()).toBe('pass');

  clock.advance(3 * MINUTE_MS);
  platforms.wechat.refuseNext(45011, 'stable_token');
  await expect(useToken()).rejects.toMatchObject({ reason: 'platform-quota' });
  expect(await useToken()).toBe('pass');
});

test('nobody waits for a renewal while the old token lasts', async () => {
  await useToken();
  clock.advance(117 * MINUTE_MS);
  const stall = platforms.wechat.stallNext('stable_token');
  const renewing = useToken();
  await stall.arrived;
  expect(await useToken()).toBe('pass');
  stall.release();
  await renewing;
  expect(fetchCount()).toBe(2);
});

test('a fetch that never ends is taken over', async () => {
  const stall = platforms.wechat.stallNext('stable_token');
  const stuck = useToken();
  await stall.arrived;
  clock.advance(MINUTE_MS);
  expect(await useToken()).toBe('pass');
  stall.release();
  await stuck;
});

test('a refused token is refetched once, not for ever', async () => {
  for (const code of [40001, 40014]) platforms.wechat.refuseNext(code, 'msg_sec_check');
  await expect(useToken()).rejects.toMatchObject({ reason: 'token-refused' });
  expect(fetchCount()).toBe(2);
});

test('a token is stored encrypted', async () => {
  await useToken();
  const rows = await storedTokens();
  expect(rows).toEqual([expect.objectContaining({ encryptedToken: expect.any(String) })]);
  expect(JSON.stringify(rows)).not.toContain(platforms.wechat.mini.issuedTokens.at(-1));
});

test('another school does not borrow it', async () => {
  await useToken();
  school = await platforms.createSchool({ 'wechat-mini': { appSecret: 'guessed' } });
  await expect(useToken()).rejects.toMatchObject({ reason: 'wrong-secret' });
});

test('new settings drop the token, even one that is still on its way', async () => {
  const stall = platforms.wechat.stallNext('stable_token');
  const underOldSettings = useToken();
  await stall.arrived;
  await school.run(() => saveProviderSettings('wechat-mini', { ...WECHAT_MINI, appSecret: 'new' }));
  await expect(useToken()).rejects.toMatchObject({ reason: 'wrong-secret' });
  stall.release();
  await underOldSettings;
  await expect(useToken()).rejects.toMatchObject({ reason: 'wrong-secret' });
});

test('clearing the settings erases the token', async () => {
  await useToken();
  const owner = await school.owner();
  await owner.call('DELETE /api/admin/providers/{provider}', {
    params: { provider: 'wechat-mini' },
  });
  expect(await storedTokens()).toEqual([]);
});
