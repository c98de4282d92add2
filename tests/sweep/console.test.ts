import { matchPath } from 'react-router';
import { pages } from '@console/pages';
import { findBarriers, findRawText, launchChromium, openConsole } from '@tests/support/browser';
import { sharedServer } from '@tests/support/product/shared-server';

// Only the pages' paths are read here, and the icons do not load outside a bundler.
jest.mock('@ant-design/icons', () => ({}));

const words = process.env.SWEEP_ONLY?.split(' ').filter(Boolean) ?? [];
const isPicked = (path) => words.length === 0 || words.some((word) => path.includes(word));

/** A fixed path wins over one with parameters, as in the router. */
function pageOf(stop) {
  const [pathname] = stop.path.split('?');
  const page = pages.find(({ path }) => path === pathname);
  return (page ?? pages.find(({ path }) => matchPath(path, pathname)))?.path ?? pathname;
}

let browser;
let desk;
beforeAll(async () => {
  browser = await launchChromium();
  desk = await openConsole(browser, sharedServer);
});
afterAll(() => browser.close());

test('the console’s tour stops at every page', () => {
  const visited = sharedServer.consoleTour.map(pageOf);
  const paths = pages.map(({ path }) => path).filter(isPicked);
  expect(paths.filter((path) => !visited.includes(path))).toEqual([]);
});

for (const stop of sharedServer.consoleTour.filter((one) => isPicked(pageOf(one)))) {
  test(`${pageOf(stop)} shows ${stop.expect}`, async () => {
    await desk.open(stop.path);
    try {
      await desk.waitFor(stop.expect);
      await desk.settle();
    } finally {
      const name = stop.path.replace(/[\da-f-]{36}/g, 'id').replace(/\W+/g, '_');
      await desk.screenshot(`console/page${name}`);
    }
    expect(await findRawText(desk.page)).toEqual([]);
    expect({
      errors: desk.errors.splice(0),
      failedCalls: desk.failedCalls.splice(0),
      overflows: await desk.page.evaluate(() => document.body.scrollWidth > innerWidth),
      barriers: await findBarriers(desk.page),
    }).toEqual({ barriers: [], errors: [], failedCalls: [], overflows: false });
  });
}
