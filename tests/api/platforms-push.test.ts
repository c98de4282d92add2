import { imageVerdictArrived, wechatMini } from '@server/modules/platforms';
import { setUpServerWithPlatforms } from '@tests/support/api/platforms';
import { WECHAT_MINI } from '@tests/support/stand-ins/wechat';
import { pushRequest, signPush } from '@tests/support/stand-ins/wechat-push';

const IMAGE = { openId: 'open-1', scene: 'profile', url: 'https://school.example/a.jpg' };
const VERDICT = { Event: 'wxa_media_check', trace_id: 'trace-1', result: { suggest: 'pass' } };

const platforms = setUpServerWithPlatforms();
let school, publish;

beforeEach(async () => {
  school = await platforms.createSchool();
  publish = jest.spyOn(imageVerdictArrived, 'publish');
});
afterEach(() => publish.mockRestore());

const send = (request) => platforms.server.app.inject(request);
const push = (message, changes = {}) =>
  send(pushRequest(school.id, message, { ...WECHAT_MINI, ...changes }));
const published = () => publish.mock.calls.flat();

test('the address that staff are shown answers WeChat’s check, if it is signed', async () => {
  const states = await (await school.owner()).call('GET /api/admin/providers');
  const { callbackUrl: url } = states.find(({ provider }) => provider === 'wechat-mini');
  const check = (token) =>
    send({
      url,
      query: {
        timestamp: '17',
        nonce: '42',
        echostr: '<b>7',
        signature: signPush(token, '17', '42'),
      },
    });

  const answer = await check(WECHAT_MINI.pushToken);
  expect(answer.body).toBe('<b>7');
  expect(answer.headers['content-type']).toContain('text/plain');
  expect((await check('another')).statusCode).toBe(403);
});

test('an image’s verdict is published under the trace id of its check', async () => {
  const { traceId } = await school.inSteps(() => wechatMini.checkImage(IMAGE));
  expect(platforms.wechat.mini.checkedImages).toEqual([{ url: IMAGE.url, traceId }]);
  const answer = await send(platforms.wechat.mini.verdictPush(school.id, traceId, 'risky'));
  expect(answer.body).toBe('success');
  expect(published()).toEqual([{ traceId, verdict: 'risky' }]);
});

test('an image that WeChat could not download is left to a person', async () => {
  await push({ ...VERDICT, errcode: -1008 });
  expect(published()).toEqual([{ traceId: 'trace-1', verdict: 'review' }]);
});

test('other events are acknowledged and dropped', async () => {
  expect((await push({ Event: 'user_enter_tempsession' })).body).toBe('success');
  expect(published()).toEqual([]);
});

test.each([
  ['token', { pushToken: 'another' }, 403],
  ['key', { pushKey: 'A'.repeat(43) }, 400],
  ['app', { appId: 'wx00000000000000ff' }, 400],
])('a push under another %s is refused', async (_, changes, status) => {
  expect((await push(VERDICT, changes)).statusCode).toBe(status);
  expect(published()).toEqual([]);
});

test.each([
  ['plain mode', JSON.stringify(VERDICT), '安全模式'],
  ['XML', '<xml></xml>', 'JSON'],
  ['a huge body', ' '.repeat(70_000), '64 KB'],
])('%s is refused with its cause', async (_, payload, cause) => {
  const answer = await send({ ...pushRequest(school.id, VERDICT, WECHAT_MINI), payload });
  expect(answer.json().msg).toContain(cause);
  expect(published()).toEqual([]);
});

test('no image is submitted while its verdict could not come back', async () => {
  school = await platforms.createSchool({ 'wechat-mini': { pushKey: undefined } });
  await expect(school.inSteps(() => wechatMini.checkImage(IMAGE))).rejects.toMatchObject({
    reason: 'push-missing',
  });
  expect(platforms.wechat.countRequests()).toBe(0);
});
