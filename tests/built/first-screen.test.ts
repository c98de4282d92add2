import fs from 'node:fs';
import path from 'node:path';
import { launchChromium, openPhone } from '@tests/support/browser';
import { call, DEMO, logIn, startProduct } from '@tests/support/product';
import { outputOf } from '../../scripts/build/index';
import { LIMITS } from '../../scripts/build/sizes';

const COURSE = '/pages-course/course-details-page/course-details-page';
const SCRIPT_OR_STYLE = /\/wxw\/(.+\.(js|css))$/;

let product, browser, home, course;
beforeAll(async () => {
  const settings = { PUBLIC_URL: 'https://school.example' };
  [product, browser] = await Promise.all([startProduct({ settings }), launchChromium()]);
  const tour = await call(product, 'GET /api/demo/tour');
  [home, course] = ['/pages/index/index', COURSE].map((page) =>
    tour.find(({ route }) => route === page),
  );
});
afterAll(() => Promise.all([product?.close(), browser?.close()]));

const htmlOf = async (address) => (await fetch(`${product.origin}/wxw${address}`)).text();
const builtFiles = () =>
  JSON.parse(fs.readFileSync(path.join(outputOf('h5'), 'pages.json'), 'utf8'));

// The build measures the entry. Only a browser shows what home goes on to import.
test('what a browser loads on its way to home is Brotli, and within the budget', async () => {
  const phone = await openPhone(browser, product);
  await phone.context.route('**/pages.json', (route) => route.fulfill({ json: { pages: {} } }));
  const encodings = new Map();
  phone.page.on('response', (response) => {
    const file = SCRIPT_OR_STYLE.exec(response.url())?.[1];
    if (file) encodings.set(file, response.headers()['content-encoding']);
  });
  await phone.open('/');
  await phone.settle();

  // Its styles come inside the HTML.
  const files = new Set([...encodings.keys(), ...builtFiles().entry]);
  const sizes = [...files].map((file) => fs.statSync(path.join(outputOf('h5'), `${file}.br`)).size);
  expect(sizes.reduce((total, size) => total + size)).toBeLessThanOrEqual(LIMITS.home);
  expect(new Set(encodings.values())).toEqual(new Set(['br']));
  await phone.close();
});

test.each(['home', 'a course'])(
  '%s shows with no script, and the app takes over with no call and no jump',
  async (name) => {
    const { route, query, expect: words } = name === 'home' ? { ...home, route: '/' } : course;
    const phone = await openPhone(browser, product);
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await phone.context.route(/\.js$/, (request) => released.then(() => request.continue()));
    await phone.context.route(/\/api\/(?!Res)/, () => undefined);
    await phone.page.goto(`${product.origin}/wxw${route}?${query}`, {
      waitUntil: 'domcontentloaded',
    });
    await phone.waitFor(words);
    await phone.page.locator('#first-screen').evaluate((drawing) => drawing.scrollTo(0, 120));
    const drawn = await phone.shown(words).boundingBox();

    release();
    await phone.page.locator('#first-screen').waitFor({ state: 'detached' });
    expect(await phone.shown(words).boundingBox()).toEqual(drawn);
    expect(phone.errors).toEqual([]);
    await phone.close();
  },
);

test('a course’s HTML names it for sharing, shows an edit at once, and keeps its words as words', async () => {
  const { token } = await logIn(product, DEMO.owner);
  const address = `/api/admin/courses/${new URLSearchParams(course.query).get('id')}`;
  const before = await call(product, `GET ${address}`, { token });
  expect(await htmlOf(`${COURSE}?${course.query}`)).toMatch(
    /og:image"[^>]+"https:\/\/school\.example\/api\/Res\//,
  );

  const summary = '"></script><script>alert(1)</script> $& 🎓';
  await call(product, `PUT ${address}`, { token, body: { ...before, summary } });
  const html = await htmlOf(`${COURSE}?${course.query}`);
  expect(html).toContain(`<title>${before.title}</title>`);
  expect(html).toContain('$&#38; 🎓');
  expect(html).not.toContain('<script>alert');
});

test.each([
  `${COURSE}?id=00000000-0000-4000-8000-000000000000`,
  '/?school=nowhere',
  '/?redirect=/pages/my/index',
])('%s is left to the app', async (address) => {
  const html = await htmlOf(address);
  expect([html.includes('id="app"'), html.includes('first-screen')]).toEqual([true, false]);
});

test('pages have a content policy that allows no inline script, and the server’s own script is not served', async () => {
  for (const address of ['/wxw/', '/wxw/index.html', '/console/']) {
    const policy = (await fetch(product.origin + address)).headers.get('content-security-policy');
    expect(/script-src [^;]+/.exec(policy)[0]).not.toMatch(/unsafe|\*|https: /);
  }
  expect((await fetch(`${product.origin}/wxw/.server/renderer.js`)).status).toBe(404);
});

test('going back, or to a tab already seen, shows the page where it was left, with no network', async () => {
  const phone = await openPhone(browser, product);
  await phone.open('/pages/index/index');
  const card = phone.page.getByRole('button', { name: /课时/ }).filter({ visible: true }).last();
  await card.scrollIntoViewIfNeeded();
  const left = await card.boundingBox();
  const withoutCalls = async (act) => {
    await phone.settle();
    await phone.context.route(/\/api\/(?!Res)/, () => undefined);
    await act();
    await card.waitFor();
    expect(await card.boundingBox()).toEqual(left);
  };

  await card.click();
  await phone.waitFor('课程详情');
  await withoutCalls(() => phone.page.goBack());
  await phone.page
    .getByRole('button', { name: '选课', exact: true })
    .or(phone.page.getByRole('tab', { name: '选课' }))
    .click();
  await phone.page.waitForURL(/select-course/);
  await card.waitFor({ state: 'hidden' });
  await phone.tap('首页');
  await card.waitFor();
  expect(await card.boundingBox()).toEqual(left);
  await phone.close();
});

test('an idle home preloads the packages of its rule, and no other', async () => {
  const { pages } = builtFiles();
  const filesUnder = (...roots) =>
    new Set(
      Object.entries(pages).flatMap(([page, files]) =>
        roots.some((root) => page.startsWith(root)) ? files : [],
      ),
    );
  const wanted = filesUnder('/pages-activity/', '/pages-course/');
  const fetched = new Set();
  const phone = await openPhone(browser, product);
  await new Promise((resolve) => {
    phone.page.on('request', (request) => {
      const file = SCRIPT_OR_STYLE.exec(request.url())?.[1];
      if (file && request.resourceType() === 'fetch' && fetched.add(file).size === wanted.size)
        resolve(undefined);
    });
    void phone.open('/');
  });
  expect(fetched).toEqual(wanted);
  await phone.close();
});

test('a tab whose build is gone reloads into the page that was asked for', async () => {
  const phone = await openPhone(browser, product);
  await phone.open('/pages/index/index');
  let isOldTab = true;
  phone.page.on('request', (request) => (isOldTab &&= !request.isNavigationRequest()));
  await phone.context.route(/\/wxw\/(js|css)\//, (route) =>
    isOldTab ? route.fulfill({ status: 404 }) : route.continue(),
  );
  await phone.tap('我的');
  await phone.waitFor('我的订单');
  expect(isOldTab).toBe(false);
  await phone.close();
});
