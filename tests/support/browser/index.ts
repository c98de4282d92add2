import type { Browser } from 'playwright-core';
import type { Site } from '../product';
import { localStorageOf, loginOf, type Visitor } from '../product/device-login';
import { watchPage } from './watch-page';

export { findBarriers } from './accessibility';
export { launchChromium } from './chromium';
export { openConsole } from './console';
export { findOverflow } from './overflow';
export { findRawText } from './raw-text';

export const PHONE_SCREEN = { width: 375, height: 667 };
const TIMEOUT_MS = 20_000;
const EXACT_MATCH_WAIT_MS = 2000;

export type Phone = Awaited<ReturnType<typeof openPhone>>;

/** A new phone with its own cookies and storage, showing nothing yet. Call `close` afterwards. */
export async function openPhone(
  browser: Browser,
  site: Site,
  { timezoneId = 'Asia/Shanghai', ...visitor }: Visitor & { timezoneId?: string } = {},
) {
  const login = await loginOf(site, visitor);
  const cookie = { domain: new URL(site.origin).hostname, expires: -1, httpOnly: true };
  const context = await browser.newContext({
    viewport: PHONE_SCREEN,
    isMobile: true,
    hasTouch: true,
    locale: 'zh-CN',
    timezoneId,
    storageState: login && {
      cookies: [{ ...login.refreshCookie, ...cookie, secure: false, sameSite: 'Lax' }],
      origins: [{ origin: site.origin, localStorage: localStorageOf(site, login) }],
    },
  });
  context.setDefaultTimeout(TIMEOUT_MS);
  const page = await context.newPage();
  const watched = watchPage(page);

  const { shown, waitFor } = watched;

  return {
    ...watched,
    page,
    context,
    /** Loads a page as a link from outside would. */
    async open(route = '/', query: string | Record<string, string> = {}) {
      const search = new URLSearchParams(query);
      if (site.school) search.set('school', site.school);
      await page.goto(`${site.origin}/wxw${route}${search.size ? `?${search}` : ''}`);
      // What the server drew takes no taps.
      await page.locator('#first-screen').waitFor({ state: 'detached' });
    },
    /** Taps a text. An exact match wins over a partial one. */
    async tap(text: string) {
      await waitFor(text);
      const exact = shown(text, { exact: true });
      // The exact one may still be loading. Some tests hold a request back, so this does not insist.
      if (!(await exact.count())) await watched.settle(EXACT_MATCH_WAIT_MS).catch(() => undefined);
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
    close: () => context.close(),
  };
}
