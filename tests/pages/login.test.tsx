import { useSession } from '@app/lib/auth';
import LoginPage from '@app/pages-login/login/login';
import H5LoginPage from '@app/platforms/h5/login/login';
import { DEMO, mountPage, sharedLogin, waitFor } from '@tests/support/pages';

const SEARCH = '/pages-index/pages-search-index/pages-search-index?keyword=a';

async function tickAgreements(page) {
  await page.waitFor('《隐私政策》');
  await page.tap('我已阅读并同意');
}

async function enterPassword(page, phone, password) {
  await page.tap('密码登录');
  await page.input('请输入手机号', phone);
  await page.input('请输入密码', password);
}

test('a password logs in, and the page leaves for its redirect', async () => {
  const page = await mountPage(H5LoginPage, { query: { redirect: SEARCH } });
  await enterPassword(page, '+86 138 0000 0003', DEMO.password);
  await tickAgreements(page);
  await page.tap('登录');

  await waitFor(() => expect(page.navigations).toEqual([{ api: 'redirectTo', url: SEARCH }]));
  expect(useSession.getState().userId).toBe((await sharedLogin(DEMO.company)).userId);
});

test('a redirect to another site leads home instead', async () => {
  const query = { redirect: 'https://example.com/pages/index/index' };
  const page = await mountPage(LoginPage, { query, account: DEMO.learner });
  await waitFor(() => expect(page.navigations).toMatchObject([{ url: '/pages/index/index' }]));
});

test('each missing input is named beneath its field', async () => {
  const page = await mountPage(LoginPage);
  await page.waitFor('《隐私政策》');
  await page.tap('登录');
  await page.waitFor('请输入 6 位验证码');
  expect(page.getAllByRole('alert').map((alert) => alert.textContent)).toEqual([
    '请输入正确的 11 位手机号',
    '请输入 6 位验证码',
    '请先阅读并勾选同意协议',
  ]);
});

test('a refused password keeps what was typed', async () => {
  const page = await mountPage(LoginPage);
  await enterPassword(page, '13600000001', 'mistyped');
  await tickAgreements(page);
  await page.tap('登录');

  await page.waitFor('手机号或密码不正确');
  expect(page.getByPlaceholderText('请输入手机号').value).toBe('13600000001');
  expect(page.getByPlaceholderText('请输入密码').value).toBe('mistyped');
});

test('a wrong SMS code that is also submitted costs one attempt, and the right one logs in', async () => {
  const page = await mountPage(LoginPage);
  await tickAgreements(page);
  await page.input('请输入手机号', '13600000002');
  await page.tap('获取验证码');
  await page.waitFor('秒后重发');
  const [, code] = /验证码是 (\d{6})/.exec(page.text());
  const [firstWrong, secondWrong] = ['000000', '111111', '222222'].filter((one) => one !== code);

  await page.input('请输入验证码', firstWrong);
  await page.tap('登录');
  await page.waitFor('还可以试 4 次');
  await page.input('请输入验证码', secondWrong);
  await page.waitFor('还可以试 3 次');

  await page.tap('填入');
  await page.tap('登录');
  await waitFor(() => expect(useSession.getState().isLoggedIn).toBe(true));
});
