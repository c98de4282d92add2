import { format } from 'node:util';
import TestUtils from '@tarojs/test-utils-react';
import { configure, waitFor, within } from '@testing-library/dom';
import type { ComponentType } from 'react';
import type { Login } from '../product';
import { sharedLogin, sharedServer } from '../product/shared-server';
import { storeLogin, wipeDevice } from './device';
import { routeOf, runApp } from './run-app';

export { waitFor, within } from '@testing-library/dom';
export { call, DEMO, logIn, newLearner } from '../product/client';
export { sharedLogin, sharedServer };

configure({
  asyncUtilTimeout: 15_000,
  // The page's words explain a failure better than its markup does.
  getElementError: (message, container) =>
    new Error(`${message}\n\n${container.textContent ?? document.body.textContent}`),
});

interface MountOptions {
  query?: string | Record<string, string>;
  /** A demo account's phone number, or a login. Without it, a guest. */
  account?: string | Login | null;
}

const isBusy = (element: Element) => element.closest('[aria-busy="true"]') !== null;

let closePage: (() => void) | undefined;
let errors: string[];

beforeEach(() => {
  errors = [];
  jest.spyOn(console, 'error').mockImplementation((...parts) => errors.push(format(...parts)));
});
afterEach(() => {
  closePage?.();
  expect(errors).toEqual([]);
});

/** The demo tour's first stop at a page, whose `query` names a demo record. */
export function tourStopOf(Route: ComponentType) {
  const stop = sharedServer.tour.find(({ route }) => route === routeOf(Route));
  if (!stop) throw new Error(`The tour has no stop at ${routeOf(Route)}`);
  return stop;
}

/**
 * Opens a route file's page inside the real app, on a new device, against the real server. The test
 * fails if the page logs an error. Test files share the server's demo school.
 */
export async function mountPage(Route: ComponentType, { query, account }: MountOptions = {}) {
  closePage?.();
  if (account) storeLogin(typeof account === 'string' ? await sharedLogin(account) : account);

  // A page receives its parameters still percent-encoded.
  const params = [...new URLSearchParams(query)].map(([key, value]) => [
    key,
    encodeURIComponent(value),
  ]);
  const ui = new TestUtils();
  const { page, navigations } = await runApp(ui, Route, Object.fromEntries(params));
  closePage = () => {
    closePage = undefined;
    ui.unmout(); // sic
    wipeDevice();
  };

  const queries = within(document.body);
  const text = () => document.body.textContent ?? '';
  const eventually = <Found>(description: string, look: () => Found | undefined | false) =>
    waitFor(() => {
      const found = look();
      if (!found) throw new Error(description);
      return found;
    });

  /** An exact text or label wins over a partial text; of equals, the last, as dialogs come last. */
  const find = (target: string) =>
    eventually(
      `"${target}" is not on the page`,
      () =>
        queries.queryAllByText(target).at(-1) ??
        queries.queryAllByLabelText(target).at(-1) ??
        queries.queryAllByText(target, { exact: false }).at(-1),
    );

  return {
    /** Testing Library's queries, such as `findByRole`. */
    ...queries,
    fireEvent: ui.fireEvent,
    /** Where the page has asked to go, oldest first: `{ api: 'navigateTo', url }`. */
    navigations,
    text,
    find,
    waitFor: (expected: string) =>
      eventually(`"${expected}" did not appear`, () => text().includes(expected)),
    waitForGone: (expected: string) =>
      eventually(`"${expected}" is still there`, () => !text().includes(expected)),
    async tap(target: string) {
      let element = await find(target);
      // A call's error can show a moment before its button takes taps again.
      if (isBusy(element)) {
        await eventually(`"${target}" stays busy`, () => !isBusy(element));
        element = await find(target);
      }
      await ui.act(async () => void ui.fireEvent.click(element));
    },
    /** Types into the field with this placeholder or label. */
    async input(target: string, value: string) {
      const field = await eventually(
        `No field is called "${target}"`,
        () =>
          queries.queryAllByPlaceholderText(target).at(-1) ??
          queries.queryAllByLabelText(target, { selector: 'input, textarea' }).at(-1),
      );
      await ui.act(async () => void ui.fireEvent.input(field, { target: { value } }));
    },
    pullDown: () => ui.act(async () => void page.onPullDownRefresh()),
    reachBottom: () => ui.act(async () => void page.onReachBottom()),
  };
}
