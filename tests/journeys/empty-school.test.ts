import { findRawText, launchChromium, openConsole, openPhone } from '@tests/support/browser';
import { call, DEMO, logIn, startProduct } from '@tests/support/product';

const OWNER = '13900000001';
const NAMES_A_RECORD = /[\da-f]{8}-[\da-f]{4}-/;

jest.setTimeout(600_000);

let product, site, browser;
beforeAll(async () => {
  product = await startProduct({ settings: { DEMO: 'on' } });
  site = { origin: product.origin, school: 'mingde' };
  const details = ['mingde', '--name', '明德会计', '--admin-phone', OWNER];
  await product.cli(['school', 'create', ...details], { ADMIN_PASSWORD: DEMO.password });
  browser = await launchChromium();
});
afterAll(async () => {
  await browser.close();
  await product.close();
});

async function readTour(name) {
  const demo = { ...site, school: 'demo' };
  return call(demo, `GET /api/demo/${name}`, await logIn(demo, DEMO.owner));
}

async function findFaults(device, folder, path) {
  await device.page.locator('.ant-skeleton').first().waitFor({ state: 'detached' });
  await device.settle();
  await device.screenshot(`${folder}/${path.replace(/\W+/g, '_')}`);
  const faults = [
    ...device.errors.splice(0),
    ...device.failedCalls.splice(0),
    ...(await findRawText(device.page)),
  ];
  return faults.map((fault) => `${path}: ${fault}`);
}

test('the owner of a new school can open every list and form', async () => {
  const paths = (await readTour('console-tour')).map(({ path }) => path);
  const desk = await openConsole(browser, site, { account: OWNER });
  const faults = [];
  for (const path of new Set(paths.filter((one) => !NAMES_A_RECORD.test(one)))) {
    await desk.open(path);
    await desk.waitFor('明德会计');
    faults.push(...(await findFaults(desk, 'empty-console', path)));
  }
  expect(faults).toEqual([]);
});

test('its first learner can open every page that needs no record', async () => {
  const routes = (await readTour('tour')).filter(({ query }) => !query).map(({ route }) => route);
  const phone = await openPhone(browser, site, { account: OWNER });
  const faults = [];
  for (const route of new Set(routes)) {
    await phone.open(route);
    faults.push(...(await findFaults(phone, 'empty-app', route)));
  }
  expect(faults).toEqual([]);
});
