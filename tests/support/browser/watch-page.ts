import { setTimeout as sleep } from 'node:timers/promises';
import type { Page, Request } from 'playwright-core';
import { fromRoot } from '../../../scripts/lib/project';

const QUIET_MS = 150;
const SETTLE_TIMEOUT_MS = 15_000;

/** A page cancels its own requests when it seeks in a video or moves on; that is no failure. */
const CANCELLED = 'net::ERR_ABORTED';

/** Records what goes wrong in a page, and follows its requests. */
export function watchPage(page: Page) {
  const errors: string[] = [];
  const failedCalls: string[] = [];
  const pending = new Set<Request>();
  let lastActivityAt = 0;

  const noteFailure = (cause: unknown, request: Request) =>
    failedCalls.push(`${cause} ${request.method()} ${request.url()}`);
  const noteEnd = (request: Request) => {
    if (pending.delete(request)) lastActivityAt = Date.now();
  };

  page.on('pageerror', (error) => errors.push(error.stack || error.message));
  page.on('console', (message) => {
    const isAboutCall = message.text().startsWith('Failed to load resource');
    if (message.type() === 'error' && !isAboutCall) errors.push(message.text());
  });
  page.on('request', (request) => {
    // A video's request stays open for as long as it plays, and nobody waits for a preload.
    const isPreload = request.resourceType() === 'fetch' && request.url().includes('/wxw/');
    if (request.resourceType() !== 'media' && !isPreload) pending.add(request);
  });
  page.on('response', (response) => {
    if (response.status() >= 400) noteFailure(response.status(), response.request());
    noteEnd(response.request());
  });
  page.on('requestfailed', (request) => {
    const cause = request.failure()?.errorText;
    if (cause !== CANCELLED) noteFailure(cause, request);
    noteEnd(request);
  });

  /** Earlier pages stay in the document, hidden, so only what is visible counts. */
  const shown = (text: string | RegExp, { exact = false } = {}) =>
    page.getByText(text, { exact }).filter({ visible: true }).first();

  async function waitFor(text: string | RegExp) {
    await shown(text)
      .waitFor()
      .catch(async () => {
        const seen = [await page.innerText('body'), ...errors, ...failedCalls];
        throw new Error([`"${text}" did not appear at ${page.url()}:`, ...seen].join('\n'));
      });
  }

  return {
    shown,
    waitFor,
    /** Saves `.screenshots/<name>.png`. */
    screenshot: (name: string) =>
      page.screenshot({ path: fromRoot('.screenshots', `${name}.png`), animations: 'disabled' }),
    /** Thrown errors, unhandled rejections and console.error output. */
    errors,
    /** Requests that got no answer or a status of 400 or more, as `404 GET http://…`. */
    failedCalls,
    /** Waits until every request has its answer and no new one follows. */
    async settle(timeoutMs = SETTLE_TIMEOUT_MS) {
      const deadline = Date.now() + timeoutMs;
      do {
        if (Date.now() > deadline) {
          throw new Error(`Still loading: ${[...pending].map((request) => request.url())}`);
        }
        await sleep(QUIET_MS / 3);
      } while (pending.size > 0 || Date.now() - lastActivityAt < QUIET_MS);
    },
  };
}
