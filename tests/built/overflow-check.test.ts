import type { Browser } from 'playwright-core';
import { findOverflow, launchChromium, PHONE_SCREEN } from '@tests/support/browser';

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

const WIDE = '<div style="width: 500px">wide</div>';

test.each([
  ['reports a wide block', WIDE, true],
  ['reports a word that cannot wrap', 'w'.repeat(200), true],
  ['reports a wide fixed bar', '<div style="position: fixed; width: 400px">bar</div>', true],
  ['accepts a row that scrolls', `<div style="overflow-x: auto">${WIDE}</div>`, false],
  ['accepts a hidden block', `<div hidden>${WIDE}</div>`, false],
])('the sweep’s overflow check %s', async (_behaviour, content, isReported) => {
  const page = await browser.newPage({ viewport: PHONE_SCREEN });
  await page.setContent(
    `<body style="margin: 0"><div class="taro_page" style="overflow-x: hidden">${content}</div>`,
  );
  expect((await findOverflow(page)).length > 0).toBe(isReported);
});
