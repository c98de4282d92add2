import type { Browser } from 'playwright-core';
import { DEMO, type Site } from '../product';
import { watchPage } from './watch-page';

const DESKTOP_SCREEN = { width: 1366, height: 800 };
const TIMEOUT_MS = 20_000;

/**
 * A new desktop browser on the console, logged in as `account` (the demo's owner unless given; null
 * for nobody). Drive it through `page`, by role and label. Call `close` afterwards.
 */
export async function openConsole(
  browser: Browser,
  site: Site,
  { account = DEMO.owner as string | null, password = DEMO.password } = {},
) {
  // Far from the school's zone, so that a time shown in the computer's own zone is noticed.
  const place = { locale: 'zh-CN', timezoneId: 'America/Los_Angeles' };
  const context = await browser.newContext({ viewport: DESKTOP_SCREEN, ...place });
  context.setDefaultTimeout(TIMEOUT_MS);

  if (account) {
    const login = await context.request.post(
      `${site.origin}/api/consumer-uc/User/RegisterAndLoginByUserNameAndPassword`,
      {
        headers: { 'x-tenant': site.school ?? '' },
        data: { userName: account, password, client_id: 'console' },
      },
    );
    if (!login.ok()) throw new Error(`${account} cannot log in: ${await login.text()}`);
  }

  const page = await context.newPage();
  const watched = watchPage(page);

  return {
    ...watched,
    page,
    context,
    async open(path = '/') {
      const url = new URL(`/console${path}`, site.origin);
      if (site.school) url.searchParams.set('school', site.school);
      await page.goto(url.href);
    },
    /** Presses the last visible button of this name, which is the one in an open dialog. */
    press: (name: string) =>
      page.getByRole('button', { name, exact: true }).filter({ visible: true }).last().click(),
    close: () => context.close(),
  };
}
