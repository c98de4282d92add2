import { actOnce } from '@server/runtime/http/idempotency';
import { spend } from '@server/runtime/rate-limits';
import { HOUR_MS, MINUTE_MS } from '@server/runtime/time';
import { issueAccessToken } from '@server/runtime/tokens';
import { setUpServer } from '@tests/support/api';

const server = setUpServer();
const LOGIN = 'POST /api/consumer-uc/User/RegisterAndLoginByUserNameAndPassword';
const PROFILE = 'GET /api/consumer-uc/User/GetById';
const JSON_TYPE = { 'content-type': 'application/json' };

let school;
beforeEach(async () => {
  school = await server.createSchool();
});

describe('bad requests get an envelope that names the cause', () => {
  test.each([
    [{ userName: '12345', password: 'x' }, 400, '请输入正确的 11 位手机号'],
    [{ userName: '13700000001' }, 400, '参数 password 不能为空'],
    [{ userName: '13700000001', password: 7 }, 400, '参数 password 类型不正确'],
    [
      { userName: '13700000001', password: 'x'.repeat(129) },
      400,
      '参数 password 不能超过 128 个字',
    ],
    [{ userName: '13700000001', password: 'a\0b' }, 400, '参数 password 含有无法保存的字符'],
    ['{"userName":', 400, '请求内容不是有效的 JSON'],
    ['[]', 400, '请求内容类型不正确'],
  ])('%j', async (body, status, msg) => {
    const answer = await school.anonymous.attempt(LOGIN, { body, headers: JSON_TYPE });
    expect(answer).toMatchObject({ status, msg });
  });

  test('each bad field is listed', async () => {
    const { data } = await school.anonymous.attempt(LOGIN, { body: { userName: '1' } });
    expect(data.fields).toEqual({ userName: '请输入正确的 11 位手机号', password: '不能为空' });
  });

  test('a body past the limit', async () => {
    const body = { userName: '13700000001', password: 'x'.repeat(3_000_000) };
    const answer = await school.anonymous.attempt(LOGIN, { body });
    expect(answer).toMatchObject({ status: 413, msg: '请求内容不能超过 2 MB' });
  });

  test('an unknown address', async () => {
    const answer = await school.guest.attempt('GET /api/nothing');
    expect(answer).toEqual({ status: 404, msg: '请求不存在', data: null });
  });
});

test('a JSON content type with no body is accepted, and no content is null', async () => {
  const learner = await school.learner();
  const response = await learner.send('POST /api/consumer-uc/User/Logout', { headers: JSON_TYPE });
  expect(response.json()).toEqual({ status: 200, msg: '操作成功', data: null });
  expect(response.headers['cache-control']).toBe('no-store');
});

test('a call refuses callers below its access', async () => {
  const withToken = (token) => ({ headers: { authorization: `Bearer ${token}` } });
  expect((await school.anonymous.attempt(PROFILE)).msg).toBe('缺少访问凭证');
  expect((await school.anonymous.attempt(PROFILE, withToken('a.b.c'))).status).toBe(401);
  expect((await school.guest.attempt(PROFILE)).msg).toBe('请先登录');

  const { userId, loginId } = await school.learner();
  const { access_token } = await school.inSteps(() => issueAccessToken({ userId, loginId }));
  expect((await school.anonymous.attempt(PROFILE, withToken(access_token))).status).toBe(200);
  server.clock.advance(HOUR_MS);
  expect((await school.anonymous.attempt(PROFILE, withToken(access_token))).status).toBe(401);
});

test('OpenAPI describes each call, its access and its aliases', async () => {
  const { paths } = (await server.app.inject('/api/openapi.json')).json();
  expect(paths['/api/consumer-uc/User/GetById'].get['x-access']).toBe('learner');
  expect(paths['/api/TenantManagement/TenantConfigItem/FindByTenantId'].get['x-alias-of']).toBe(
    '/api/consumer-uc/User/GetConfigItems',
  );
});

describe('an idempotency key', () => {
  const attempt = { callerId: 'me', key: 'key-0001', request: ['buy', 1] };
  const send = (changes, act) => school.run(() => actOnce({ ...attempt, ...changes }, act));

  test('acts once for its caller, however often it is sent', async () => {
    let count = 0;
    const act = async () => ++count;
    expect(await Promise.all([send({}, act), send({}, act), send({}, act)])).toEqual([1, 1, 1]);
    expect(await send({ callerId: 'you' }, act)).toBe(2);
  });

  test('is free again after a refusal, but not for a different request', async () => {
    await expect(send({}, () => Promise.reject(new Error('sold out')))).rejects.toThrow('sold out');
    expect(await send({}, async () => 'bought')).toBe('bought');
    await expect(send({ request: ['buy', 2] }, async () => 'other')).rejects.toMatchObject({
      status: 409,
    });
  });
});

test('a rate limit admits exactly its maximum per subject and window', async () => {
  const limit = { name: 'taps', max: 3, windowMs: MINUTE_MS, message: '每分钟最多 3 次' };
  const tap = (subject) => school.run(() => spend(limit, subject));

  const outcomes = await Promise.allSettled(Array.from({ length: 8 }, () => tap('me')));
  expect(outcomes.filter(({ status }) => status === 'fulfilled')).toHaveLength(3);
  await expect(tap('me')).rejects.toMatchObject({
    status: 429,
    details: { retryAfterSeconds: 60 },
  });
  expect(await tap('you')).toEqual({ remaining: 2 });
  server.clock.advance(MINUTE_MS);
  expect(await tap('me')).toEqual({ remaining: 2 });
});
