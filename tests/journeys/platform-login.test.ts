import { once } from 'node:events';
import net from 'node:net';
import { launchChromium, openPhone } from '@tests/support/browser';
import { launchMiniProgram, MINI_PROGRAMS } from '@tests/support/mini-program';
import { logIn, newLearner } from '@tests/support/product';
import { startOwnSchool } from '@tests/support/product/own-school';
import { startPlatforms } from '@tests/support/stand-ins/platforms';

const MY = '/pages/my/index';
const LOGIN = '/pages-login/login/login';
const LINKS = '/pages-my/authorization/authorization';
const OWNER = { phone: '13900000000', password: 'owner-password-1' };

let platforms, school;

/** WeChat's return address is a setting, so the port has to be known before the server starts. */
async function freePort() {
  const probe = net.createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return String(port);
}

beforeAll(async () => {
  platforms = await startPlatforms();
  const port = await freePort();
  school = await startOwnSchool({
    ...platforms.settings,
    PORT: port,
    PUBLIC_URL: `http://127.0.0.1:${port}`,
    ADMIN_PASSWORD: OWNER.password,
  });
  const { token } = await logIn(school.site, OWNER.phone, OWNER.password);
  await platforms.setUpSchool(school.site, token);
}, 180_000);
afterAll(() => Promise.all([school.close(), platforms.close()]));

async function bindBySms(device, phone) {
  await device.input('请输入手机号', phone);
  await device.tap('获取验证码');
  await device.waitFor('秒后重发');
  await device.input('请输入验证码', school.sms.lastCodeFor(phone));
  await device.tap('绑定并登录');
}

describe.each(MINI_PROGRAMS)('%s', (name) => {
  const oneTap = name === 'weapp' ? '微信一键登录' : '抖音一键登录';
  const phonePrefix = name === 'weapp' ? '1361111' : '1362222';
  const platform = () => (name === 'weapp' ? platforms.wechat.mini : platforms.douyin);
  let app;

  async function launchAs(openId, options = {}) {
    app?.close();
    const handlers = { login: () => ({ code: platform().loginCode({ openId }) }) };
    app = await launchMiniProgram(name, school.site, { ...options, handlers });
  }

  async function reachBinding(openId) {
    await launchAs(openId);
    await app.open(MY);
    await app.tap('立即登录');
    await app.tap(oneTap);
    await app.waitFor('还差一步');
    await app.tap('我已阅读并同意');
  }

  afterEach(() => {
    app.close();
    expect([...app.errors, ...app.failedCalls]).toEqual([]);
  });

  test('a new person authorises their phone, and is then logged in unasked unless they said no', async () => {
    await reachBinding('regular');
    const code = platform().phoneCode(`${phonePrefix}0001`);
    await app.fire('#authorise-phone', 'getphonenumber', { code });
    await app.waitFor('136****0001');
    expect(app.stack()).toEqual(['pages/my/index']);

    await launchAs('regular');
    await app.open(LOGIN, { redirect: MY, weinLogin: -1 });
    await app.waitFor(oneTap);
    expect(app.callsTo('login')).toEqual([]);
    await app.open(LOGIN, { redirect: MY });
    await app.waitFor('136****0001');

    await app.tap('退出登录');
    await app.tap('立即登录');
    await app.waitFor(oneTap);
    expect(app.callsTo('login')).toHaveLength(1);
    await app.tap(oneTap);
    await app.waitFor('136****0001');
  });

  test('refusing the phone falls back to SMS', async () => {
    await reachBinding('wary');
    await app.fire('#authorise-phone', 'getphonenumber', { errMsg: 'getPhoneNumber:fail deny' });
    await bindBySms(app, `${phonePrefix}0002`);
    await app.waitFor('136****0002');
  });

  test('a learner links the platform and unlinks it', async () => {
    const account = await newLearner(school.site, school.sms.lastCodeFor);
    await launchAs('linker', { account });
    await app.open(LINKS);
    await app.tap('去绑定');
    await app.tap('解除绑定');
    await app.waitFor('去绑定');
  });
});

describe('in WeChat’s browser', () => {
  let browser, phone;

  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());
  beforeEach(async () => {
    phone = await openPhone(browser, school.site);
    await phone.context.addInitScript(() =>
      Object.defineProperty(navigator, 'userAgent', { value: 'iPhone MicroMessenger/8.0' }),
    );
  });
  afterEach(async () => {
    await phone.close();
    expect([...phone.errors, ...phone.failedCalls]).toEqual([]);
  });

  test('a new person authorises, binds a phone and is back on the page that asked', async () => {
    platforms.wechat.official.setVisitor({ openId: 'web-visitor' });
    await phone.open(LINKS);
    await phone.waitFor('微信一键登录');
    await phone.screenshot('platform-login/dialog');
    await phone.tap('微信一键登录');
    await phone.waitFor('还差一步');
    await phone.tap('我已阅读并同意');
    await phone.screenshot('platform-login/binding');
    await bindBySms(phone, '13633330001');
    await phone.waitFor('解除绑定');
    await phone.screenshot('platform-login/links');
  });

  test('the login page goes to WeChat by itself, and a refusal leads to the SMS form', async () => {
    platforms.wechat.official.setVisitor(undefined);
    await phone.open(LOGIN, { redirect: MY });
    await phone.waitFor('没有完成微信授权');
    await phone.screenshot('platform-login/refused');
    await phone.tap('用手机号登录');
    await phone.waitFor('微信一键登录');
    await phone.waitFor('获取验证码');
    expect(phone.page.url()).toContain('weinLogin=-1');
  });
});
