import { launchChromium, openPhone, type Phone } from '@tests/support/browser';
import { call, DEMO, type Product, startProduct } from '@tests/support/product';

const SELF_BUILT = '/pages-index/selfbuilt/selfbuilt';
const OFFLINE = '网络不可用';

let product: Product;
let browser;
let phone: Phone;
let selfBuilt;

const tab = (name) =>
  phone.page.getByRole('navigation', { name: '主导航' }).getByRole('button', { name });
const path = () => new URL(phone.page.url()).pathname;

beforeAll(async () => {
  [product, browser] = await Promise.all([startProduct(), launchChromium()]);
  selfBuilt = (await call(product, 'GET /api/demo/tour')).find(({ route }) => route === SELF_BUILT);
});
afterAll(() => Promise.all([browser.close(), product.close()]));
beforeEach(async () => void (phone = await openPhone(browser, product)));
afterEach(() => phone.close());

test('a deep link survives a reload, and leads home since there is no way back', async () => {
  await phone.open(SELF_BUILT, selfBuilt.query);
  await phone.waitFor(selfBuilt.expect);
  const title = await phone.page.title();
  await phone.page.reload();
  await phone.waitFor(selfBuilt.expect);
  expect(await phone.page.getByRole('heading', { level: 1 }).innerText()).toBe(title);

  await phone.page.getByRole('button', { name: '回到首页' }).click();
  await tab('首页').waitFor();
  expect(path()).toBe('/wxw/pages/index/index');
  expect([...phone.errors, ...phone.failedCalls]).toEqual([]);
});

test('the forward button shows the course that the address names', async () => {
  await phone.open();
  const cards = phone.page.getByRole('button', { name: /课时/ }).filter({ visible: true });
  const opened = [];
  for (const pick of [0, 0, 1]) {
    await cards.nth(pick).click();
    await phone.settle();
    opened.push(await phone.page.getByRole('main').innerText());
  }
  expect(opened[2]).not.toBe(opened[0]);

  await phone.page.goBack();
  await phone.settle();
  await phone.page.goForward();
  await phone.settle();
  expect(await phone.page.getByRole('main').innerText()).toBe(opened[2]);
});

test('an unknown address shows the not-found page', async () => {
  await phone.open('/pages/no-such/page');
  await phone.tap('去首页看看');
  await tab('首页').waitFor();
  expect(phone.errors).toEqual([]);
});

test('a page that needs login asks, survives a look at an agreement, and carries on', async () => {
  await phone.open();
  await tab('学习').click();
  await phone.tap('密码登录');
  await phone.input('手机号', DEMO.learner);
  await phone.tap('《');
  await phone.page.waitForURL(/argement/);
  await phone.page.getByRole('button', { name: '返回' }).click();

  await phone.input('密码', DEMO.password);
  await phone.page.getByRole('checkbox').click();
  await phone.page.getByRole('dialog').getByRole('button', { name: '登录', exact: true }).click();
  await phone.waitFor('我的课程');
  await phone.page.reload();
  await phone.waitFor('我的课程');
  expect([...phone.errors, ...phone.failedCalls]).toEqual([]);
});

test('pulling home down fetches it again', async () => {
  await phone.open();
  await phone.waitFor(selfBuilt.expect);
  await phone.settle();
  const refetched = phone.page.waitForResponse(/GetPublishedPageTemplateComponent|GetInUsePage/);

  const touch = await phone.context.newCDPSession(phone.page);
  const send = (type, y?) =>
    touch.send('Input.dispatchTouchEvent', { type, touchPoints: y ? [{ x: 180, y }] : [] });
  await send('touchStart', 150);
  for (const y of [200, 280, 360]) await send('touchMove', y);
  await send('touchEnd');

  expect((await refetched).status()).toBe(200);
});

test('?school= picks the school for the tab, with storage of its own', async () => {
  const created = await product.cli([
    'school',
    'create',
    'north',
    '--name',
    '北校区',
    '--admin-phone',
    '13900000000',
  ]);
  expect(created.exitCode).toBe(0);

  await phone.open('/', { school: 'demo' });
  await phone.waitFor(selfBuilt.expect);
  await phone.page.reload();
  await phone.waitFor(selfBuilt.expect);

  await phone.open('/', { school: 'north' });
  await phone.waitFor('北校区');
  const keys = await phone.page.evaluate(() => Object.keys(localStorage));
  expect(keys).toEqual(expect.arrayContaining(['demo:TenantInfo', 'north:TenantInfo']));

  await phone.open('/', { school: 'nowhere' });
  await phone.page.getByRole('alert').getByText('nowhere').waitFor();
});

test('while the server is down the app says so, and recovers by itself after a restart', async () => {
  await phone.open('/pages/campus/campus', { school: 'demo' });
  await tab('首页').click();
  await phone.waitFor(selfBuilt.expect);
  await phone.settle();

  await product.stop();
  await tab('校园').click();
  await phone.waitFor(OFFLINE);
  await tab('首页').click();
  await phone.waitFor(selfBuilt.expect);

  await product.restart();
  await phone.shown(OFFLINE).waitFor({ state: 'hidden' });
  expect(phone.errors).toEqual([]);
});

test('a page whose script cannot be downloaded offers a reload', async () => {
  await phone.open('/', { school: 'demo' });
  await phone.waitFor(selfBuilt.expect);
  await phone.settle();

  await phone.context.setOffline(true);
  await tab('选课').click();
  await phone.waitFor('页面加载失败');
  await phone.context.setOffline(false);
  await phone.tap('重新加载');
  await phone.page.getByRole('heading', { name: '选课' }).waitFor();
});
