import type { Browser } from 'playwright-core';
import { fromRoot } from '../../../scripts/lib/project';
import type { Site } from '../product';
import { localStorageOf, loginOf, type Visitor } from '../product/device-login';
import { watchPage } from './watch-page';

export { launchChromium } from './chromium';
export { findOverflow } from './overflow';

export const PHONE_SCREEN = { width: 375, height: 667 };
const TIMEOUT_MS = 20_000;

export type Phone = Awaited<ReturnType<typeof openPhone>>;

/** A new phone with its own cookies and storage, showing nothing yet. Call `close` afterwards. */
export async function openPhone(browser: Browser, site: Site, visitor: Visitor = {}) {
  const login = await loginOf(site, visitor);
  const cookie = { domain: new URL(site.origin).hostname, expires: -1, httpOnly: true };
  const context = await browser.newContext({
    viewport: PHONE_SCREEN,
    isMobile: true,
    hasTouch: true,
    locale: 'zh-CN',
    timezoneId: 'Asia/Shanghai',
    storageState: login && {
      cookies: [{ ...login.refreshCookie, ...cookie, secure: false, sameSite: 'Lax' }],
      origins: [{ origin: site.origin, localStorage: localStorageOf(site, login) }],
    },
  });
  context.setDefaultTimeout(TIMEOUT_MS);
  const page = await context.newPage();
  const watched = watchPage(page);

  /** Earlier pages stay in the document, hidden, so only what is visible counts. */
  const shown = (text: string | RegExp, { exact = false } = {}) =>
    page.getByText(text, { exact }).filter({ visible: true }).first();

  async function waitFor(text: string | RegExp) {
    await shown(text)
      .waitFor()
      .catch(async () => {
        const seen = [await page.innerText('body'), ...watched.errors, ...watched.failedCalls];
        throw new Error([`"${text}" did not appear at ${page.url()}:`, ...seen].join('\n'));
      });
  }

  return {
    ...watched,
    page,
    context,
    shown,
    waitFor,
    /** Loads a page as a link from outside would. */
    async open(route = '/', query: string | Record<string, string> = {}) {
      const search = new URLSearchParams(query);
      if (site.school) search.set('school', site.school);
      await page.goto(`${site.origin}/wxw${route}${search.size ? `?${search}` : ''}`);
    },
    /** Taps a text. An exact match wins over a partial one. */
    async tap(text: string) {
      await waitFor(text);
      const exact = shown(text, { exact: true });
      await ((await exact.count()) ? exact : shown(text)).click();
    },
    /** Types into the field with this placeholder or label. */
    input: (field: string, value: string) =>
      page
        .getByPlaceholder(field)
        .or(page.getByRole('textbox', { name: field }))
        .filter({ visible: true })
        .first()
        .fill(value),
    /** Saves `.screenshots/<name>.png`. */
    screenshot: (name: string) =>
      page.screenshot({ path: fromRoot('.screenshots', `${name}.png`), animations: 'disabled' }),
    close: () => context.close(),
  };
}
