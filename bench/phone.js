/* global document, window */
const { once } = require('node:events');
const http = require('node:http');
const { outputOf } = require('../scripts/build/index');
const { targets } = require('../scripts/build/targets');
const { launchChromium } = require('../tests/support/browser/chromium');
const { call } = require('./client');
const { kilobytes, median, print, verdict } = require('./report');
const { withServer } = require('./server');

const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};
const CPU_SLOWDOWN = 4;
const ROUNDS = 5;

/** Runs in the page. */
function observe() {
  const seen = (window.seen = { paintMs: 0, shift: 0 });
  const follow = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({
      type,
      buffered: true,
    });
  follow('largest-contentful-paint', ({ startTime, url }) =>
    Object.assign(seen, { paintMs: startTime, picture: url }),
  );
  follow('layout-shift', ({ value }) => (seen.shift += value));
}

/** A first visit, with nothing cached. */
async function visit(browser, url) {
  const page = await browser.newPage({ viewport: { width: 375, height: 667 }, isMobile: true });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.emulateNetworkConditions', NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.addInitScript(observe);
  await page.goto(url, { waitUntil: 'domcontentloaded' });
  const usable = await page.waitForFunction(
    () => !document.getElementById('first-screen') && performance.now(),
  );
  await page.waitForTimeout(2000);
  const seen = { ...(await page.evaluate(() => window.seen)), usableMs: await usable.jsonValue() };
  await page.close();
  return seen;
}

/** A page with nothing but the picture, from a server that does nothing else. */
async function serveStaticPage(pictureUrl) {
  const picture = Buffer.from(
    await (await fetch(pictureUrl, { headers: { accept: 'image/webp' } })).arrayBuffer(),
  );
  const html =
    '<!doctype html><meta name="viewport" content="width=device-width"><img src="/picture" width="343">';
  const server = http.createServer(({ url }, response) =>
    response.end(url === '/' ? html : picture),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close() };
}

async function comparePaint(browser, label, url) {
  const plain = await serveStaticPage((await visit(browser, url)).picture);
  const [ours, theirs] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await visit(browser, url));
    theirs.push(await visit(browser, plain.url));
  }
  plain.close();
  const middle = (visits, name) => median(visits.map((seen) => seen[name]));
  const [paintMs, staticMs] = [middle(ours, 'paintMs'), middle(theirs, 'paintMs')];
  const shift = Math.max(...ours.map((seen) => seen.shift));
  verdict(
    paintMs <= 2 * staticMs,
    `${label}, largest paint: ${paintMs.toFixed(0)} ms, ${(paintMs / staticMs).toFixed(2)}× the static ${staticMs.toFixed(0)} ms (2×)`,
  );
  verdict(shift <= 0.02, `${label}, layout shift: ${shift.toFixed(3)} (0.02)`);
  print(`       ${label} responds to taps after ${middle(ours, 'usableMs').toFixed(0)} ms`);
}

async function reportPhone() {
  for (const target of ['h5', 'weapp', 'tt']) {
    for (const { label, bytes, limitBytes } of targets[target].measure(outputOf(target))) {
      verdict(
        bytes <= limitBytes,
        `${target} ${label}: ${kilobytes(bytes)} (${kilobytes(limitBytes)})`,
      );
    }
  }
  await withServer(async ({ origin }) => {
    const tour = await call(origin, 'GET /api/demo/tour');
    const course = tour.find(({ route }) => route.endsWith('/course-details-page'));
    const browser = await launchChromium();
    try {
      await comparePaint(browser, 'home', `${origin}/wxw/`);
      await comparePaint(browser, 'a course', `${origin}/wxw${course.route}?${course.query}`);
    } finally {
      await browser.close();
    }
  });
}

module.exports = { reportPhone };
