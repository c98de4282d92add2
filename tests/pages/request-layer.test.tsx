import Taro from '@tarojs/taro';
import { api } from '@app/lib/api';
import {
  cancelLogin,
  completeLogin,
  logout,
  requireLogin,
  useLoginDialog,
  useSession,
} from '@app/lib/auth';
import { probeConnection } from '@app/lib/connection';
import { clearSession } from '@app/lib/session';
import { readStorage } from '@app/lib/storage';
import { stored } from '@app/lib/stored-state';
import { renewToken } from '@app/lib/token';
import { dropped, later, LOGIN, ok, refusal, scriptNetwork } from './scripted-network';

const SCHOOL = 'GET /api/consumer-uc/User/TenantInfo';
const JOIN = 'POST /api/consumer-pc/Study/JoinTheCourse';

let network;

beforeEach(() => {
  jest.useFakeTimers();
  clearSession();
  stored.isConnected.set(true);
  network = scriptNetwork();
});

afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

test('a call that meets a busy server is repeated after growing, jittered pauses, and then gives up', async () => {
  jest.spyOn(Math, 'random').mockReturnValue(0.5);
  network.answer(
    'JoinTheCourse',
    ...Array(4).fill(refusal(503, '现在人太多了', { reason: 'busy' })),
  );
  const failure = api(JOIN, { body: { courseId: 'a' } }).catch(({ message }) => message);
  const counts = [];
  for (const pauseMs of [1499, 1, 3000, 6000]) {
    await jest.advanceTimersByTimeAsync(pauseMs);
    counts.push(network.sent('JoinTheCourse').length);
  }
  expect([counts, await failure]).toEqual([[1, 2, 3, 4], '现在人太多了']);
});

describe('tokens', () => {
  test('calls wait for one token and go as soon as it arrives', async () => {
    const token = later();
    network.answer('GetToken', token.promise);
    const calls = Promise.all([api(SCHOOL), api(SCHOOL)]);
    await jest.advanceTimersByTimeAsync(0);
    expect(network.names()).toEqual(['GetToken']);

    token.resolve(ok({ access_token: 'late', token_type: 'Bearer', userId: null }));
    await calls;
    expect(network.sent('TenantInfo')).toMatchObject(
      Array(2).fill({
        timeout: 60_000,
        header: { Authorization: 'Bearer late', 'X-Platform': 'h5' },
      }),
    );
  });

  test('calls refused with 401 share one new token and are repeated with the same key', async () => {
    completeLogin(LOGIN);
    network.answer('JoinTheCourse', refusal(401));
    network.answer('TenantInfo', refusal(401));
    await Promise.all([api(JOIN, { body: { courseId: 'a' } }), api(SCHOOL)]);

    const [first, second] = network.sent('JoinTheCourse').map(({ header }) => header);
    expect(network.sent('GetToken')).toMatchObject([{ body: { grant_type: 'refresh_token' } }]);
    expect(second).toEqual({ ...first, Authorization: 'Bearer token-1' });
    expect(useSession.getState().isLoggedIn).toBe(true);
  });

  test('a second 401 is reported instead of repeated', async () => {
    network.answer('TenantInfo', refusal(401), refusal(401, '请先登录'));
    await expect(api(SCHOOL)).rejects.toMatchObject({ status: 401, message: '请先登录' });
    expect(network.sent('TenantInfo')).toHaveLength(2);
  });

  test('a login that the server has ended carries on as a guest', async () => {
    completeLogin(LOGIN);
    network.answer('GetToken', refusal(401));
    await renewToken();
    expect(useSession.getState().isLoggedIn).toBe(false);
    expect([readStorage('userId'), readStorage('token')]).toEqual([undefined, 'Bearer token-1']);
    expect(document.body.textContent).toContain('登录已过期');
  });

  test.each([
    ['a server fault', refusal(500)],
    ['a dropped connection', dropped],
  ])('%s during a renewal logs nobody out', async (_, answer) => {
    completeLogin(LOGIN);
    network.answer('GetToken', answer);
    await expect(renewToken()).rejects.toThrow();
    expect(useSession.getState().userId).toBe(LOGIN.userId);
  });

  test('a guest token that arrives after a login does not replace it', async () => {
    const token = later();
    network.answer('GetToken', token.promise);
    const renewal = renewToken();
    completeLogin(LOGIN);
    token.resolve(ok({ access_token: 'guest', token_type: 'Bearer', userId: null }));
    expect(await renewal).toBe('Bearer login');
    expect(useSession.getState().isLoggedIn).toBe(true);
  });
});

describe('failures', () => {
  test('a refusal carries the server’s words and details, or else the status text', async () => {
    const details = { fields: { phone: '手机号有误' } };
    network.answer('TenantInfo', refusal(400, '手机号有误', details), {
      statusCode: 429,
      data: '',
    });
    await expect(api(SCHOOL)).rejects.toMatchObject({ message: '手机号有误', details });
    await expect(api(SCHOOL)).rejects.toMatchObject({ status: 429, message: '频繁请求阻止' });
  });

  test.each([
    ['a dropped connection', dropped],
    ['a proxy without its server', { statusCode: 502, data: null }],
    ['a Wi-Fi login page', { statusCode: 200, data: '<html>' }],
  ])('%s stops requests until a probe gets through', async (_, answer) => {
    network.answer('TenantInfo', answer);
    network.answer('healthz', dropped, dropped);
    await expect(api(SCHOOL)).rejects.toMatchObject({ status: 0, message: '网络出错' });
    await expect(api(SCHOOL)).rejects.toMatchObject({ status: 0 });
    expect(network.sent('TenantInfo')).toHaveLength(1);

    await jest.advanceTimersByTimeAsync(3000);
    expect(stored.isConnected.get()).toBe(false);
    await jest.advanceTimersByTimeAsync(3000);
    expect(stored.isConnected.get()).toBe(true);
  });

  test('our own 503 names its cause and is not taken for a lost network', async () => {
    network.answer('TenantInfo', refusal(503, '短信服务未设置'));
    await expect(api(SCHOOL)).rejects.toThrow('短信服务未设置');
    expect(stored.isConnected.get()).toBe(true);
  });

  test('a retry does not wait for the next probe', async () => {
    network.answer('healthz', dropped);
    await probeConnection();
    await api(SCHOOL);
    expect(network.names()).toEqual(['healthz', 'healthz', 'GetToken', 'TenantInfo']);
  });

  test('a slow action shows 请求中... from 800 ms until it ends', async () => {
    const answer = later();
    network.answer('JoinTheCourse', answer.promise);
    const action = api(JOIN, { body: { courseId: 'a' } }, { hint: true });
    await jest.advanceTimersByTimeAsync(799);
    expect(document.body.textContent).not.toContain('请求中...');
    await jest.advanceTimersByTimeAsync(1);
    expect(document.body.textContent).toContain('请求中...');
    answer.resolve(ok(null));
    await action;
    expect(document.body.textContent).not.toContain('请求中...');
  });

  test('a frozen learner is told once, then logged out and sent home', async () => {
    const switchTab = jest.spyOn(Taro, 'switchTab').mockResolvedValue({ errMsg: '' });
    const frozen = refusal(403, '账号已冻结', { reason: 'account-frozen' });
    completeLogin(LOGIN);
    network.answer('TenantInfo', frozen, frozen);
    await Promise.allSettled([api(SCHOOL), api(SCHOOL)]);

    const dialogs = document.querySelectorAll('[role=alertdialog]');
    expect([...dialogs].map(({ textContent }) => textContent)).toEqual([
      expect.stringContaining('账号已冻结，请联系平台客服处理!'),
    ]);
    dialogs[0].querySelector('button').click();
    await jest.advanceTimersByTimeAsync(0);
    expect(useSession.getState().isLoggedIn).toBe(false);
    expect(switchTab.mock.calls).toEqual([[{ url: '/pages/index/index' }]]);
  });
});

describe('login', () => {
  test('an action that needs login waits for the dialog’s outcome', async () => {
    const declined = requireLogin();
    expect(useLoginDialog.getState().isOpen).toBe(true);
    cancelLogin();
    expect(await declined).toBe(false);

    const accepted = requireLogin();
    completeLogin(LOGIN);
    expect(await accepted).toBe(true);
    expect(useLoginDialog.getState().isOpen).toBe(false);
  });

  test('logout holds until the server has ended the login', async () => {
    completeLogin(LOGIN);
    network.answer('Logout', dropped);
    await expect(logout()).rejects.toThrow('网络出错');
    expect(useSession.getState().isLoggedIn).toBe(true);

    await logout();
    expect(['userId', 'token', 'uniqueLoginId'].filter((key) => readStorage(key))).toEqual([]);
  });
});
