// npm run bench:feed. It needs a build of h5.

const { launchChromium } = require('../tests/support/browser/chromium');
const { median, print } = require('./report');
const { withServer } = require('./server');

const POST_COUNT = 50_000;
const SCROLLED_COUNT = 1000;
const REQUESTS = 100;
const FEED = '/api/consumer-uc/PcCampusApp/RecommendCampusDynamicPageList';

/** Copies of the demo's posts, with their photos and topics, a second apart. */
const FILL = `
  insert into posts (school_id, id, created_at, user_id, is_question, text, photo_ids, circle_id,
    topic_id, sharing, published_at)
  select school_id, gen_random_uuid(), now(), user_id, is_question, '第 ' || n || ' 条：' || text,
    photo_ids, circle_id, topic_id, sharing, date_trunc('second', now()) - n * interval '1 second'
  from generate_series(1, ${POST_COUNT}) as n
  join (select *, row_number() over () - 1 as turn, count(*) over () as kinds from posts) as models
    on n % kinds = turn;
  analyze;`;

/** @param {import('./server').BenchServer} server */
async function comparePages({ origin, headers }) {
  const read = async (Cursor = '', PageSize = 20) => {
    const started = performance.now();
    const response = await fetch(`${origin}${FEED}?Cursor=${Cursor}&PageSize=${PageSize}`, {
      headers,
    });
    return { ...(await response.json()).data, ms: performance.now() - started };
  };
  let deep = '';
  for (let passed = 0; passed < POST_COUNT - 100; passed += 100)
    deep = (await read(deep, 100)).next;

  const [firstMs, deepMs] = /** @type {number[][]} */ ([[], []]);
  for (let turn = 0; turn < REQUESTS; turn++) {
    firstMs.push((await read()).ms);
    deepMs.push((await read(deep)).ms);
  }
  print(`A page of 20 among ${POST_COUNT} posts, median of ${REQUESTS}:`);
  print(
    `  the first ${median(firstMs).toFixed(1)} ms, near the last ${median(deepMs).toFixed(1)} ms`,
  );
}

/** @param {string} origin */
async function countNodes(origin) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 375, height: 667 }, isMobile: true });
    await page.goto(`${origin}/wxw/pages/campus/campus`);
    await page.getByText('第 1 条').waitFor();
    await page.mouse.move(180, 400);
    const count = () => page.locator('body *').count();
    let most = 0;
    while ((await page.getByText(`第 ${SCROLLED_COUNT} 条`).count()) === 0) {
      await page.mouse.wheel(0, 1200);
      await page.waitForTimeout(60);
      most = Math.max(most, await count());
    }
    await page.waitForTimeout(500);
    print(
      `Elements after scrolling ${SCROLLED_COUNT} posts: ${await count()}; the most on the way: ${most}`,
    );
  } finally {
    await browser.close();
  }
}

void withServer(async (server) => {
  await comparePages(server);
  await countNodes(server.origin);
}, FILL);
