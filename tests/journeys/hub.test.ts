import { until } from '@tests/support/api/hub';
import { launchChromium, openConsole, openPhone } from '@tests/support/browser';
import { launchMiniProgram, MINI_PROGRAMS } from '@tests/support/mini-program';
import { call, DEMO, logIn, newLearner, startProduct } from '@tests/support/product';

const MY = '/pages/my/index';
/** The page fetches this again on each new link. A refusal of it must not be what ends the login. */
const CATCH_UP = /GetUnreadCount/;
const DISPLACED = '你的账号已在其他设备登录';
const FROZEN = '账号已冻结，请联系平台客服处理!';

let product, browser, owner;

beforeAll(async () => {
  [product, browser] = await Promise.all([startProduct(), launchChromium()]);
  const staff = await openConsole(browser, product);
  await staff.open('/settings/devices');
  await staff.page.getByLabel('同时登录的设备').fill('1');
  await staff.press('保存');
  await staff.waitFor('已保存');
  await staff.screenshot('console-devices');
  await staff.close();
  owner = await logIn(product, DEMO.owner);
}, 180_000);
afterAll(() => Promise.all([browser.close(), product.close()]));

const freeze = ({ userId }) =>
  call(product, 'POST /api/admin/learners/freeze', {
    token: owner.token,
    body: { reason: '账号外借', audience: { of: 'selection', userIds: [userId] } },
  });

describe('h5', () => {
  let phone;
  afterEach(async () => {
    await phone.close();
    expect(phone.errors).toEqual([]);
  });

  /** Gives the socket's address, once the page has caught up and is making no more calls. */
  async function nextLink() {
    const socket = await phone.page.waitForEvent('websocket');
    await Promise.all([
      socket.waitForEvent('framereceived', ({ payload }) => payload.includes('isTemporary')),
      phone.page.waitForResponse(CATCH_UP),
    ]);
    await phone.settle();
    return socket.url();
  }

  async function openConnected(account) {
    phone = await openPhone(browser, product, { account });
    const [address] = await Promise.all([nextLink(), phone.open(MY)]);
    return address;
  }

  test('a second device’s login puts the first out, which offers to log in again', async () => {
    expect(await openConnected(DEMO.learner)).not.toContain('access_token');
    await logIn(product, DEMO.learner);
    await phone.waitFor(DISPLACED);
    await phone.screenshot('displaced');
    await phone.tap('重新登录');
    await phone.waitFor('获取验证码');
    await phone.open(MY);
    await phone.waitFor('未登录');
    expect(phone.failedCalls).toEqual([]);
  });

  test('a device displaced while closed is told when it opens, and may go home', async () => {
    phone = await openPhone(browser, product, { account: DEMO.learner });
    await logIn(product, DEMO.learner);
    await phone.open(MY);
    await phone.waitFor(DISPLACED);
    await phone.tap('取消');
    await phone.page.waitForURL('**/pages/index/index*');
    await phone.tap('我的');
    await phone.waitFor('未登录');
  });

  test('a link that was lost comes back, and a freeze then reaches it at once', async () => {
    const learner = await newLearner(product);
    await openConnected(learner);
    await product.stop();
    // The page may reconnect before the server has finished saying that it is ready.
    await Promise.all([nextLink(), product.restart()]);
    await freeze(learner);
    await phone.waitFor(FROZEN);
    await phone.tap('确定');
    await phone.page.waitForURL('**/pages/index/index*');
  });
});

describe.each(MINI_PROGRAMS)('%s', (name) => {
  let app;
  afterEach(() => {
    app.close();
    expect([...app.errors, ...app.failedCalls]).toEqual([]);
  });

  async function openConnected(account) {
    app = await launchMiniProgram(name, product, { account });
    await app.open(MY);
    await until(() => {
      const openedAt = app.calls.findIndex((made) => made.name === 'connectSocket');
      return (
        openedAt >= 0 &&
        app.calls.slice(openedAt).some(({ options }) => CATCH_UP.test(options?.url))
      );
    });
    await app.settle();
  }

  /** The host confirms every modal. */
  async function expectModalThenPage(content, route) {
    await until(() => app.stack().at(-1) === route);
    await app.settle();
    expect(app.callsTo('showModal').map((modal) => modal.content)).toEqual([
      expect.stringContaining(content),
    ]);
    expect(app.storage.refreshToken).toBeUndefined();
  }

  test('a second device’s login puts the first out, which offers to log in again', async () => {
    await openConnected(DEMO.learner);
    await logIn(product, DEMO.learner);
    await expectModalThenPage(DISPLACED, 'pages-login/login/login');
  });

  test('a frozen learner is told at once, logged out and sent home', async () => {
    const learner = await newLearner(product);
    await openConnected(learner);
    await freeze(learner);
    await expectModalThenPage(FROZEN, 'pages/index/index');
  });
});
