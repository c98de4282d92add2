import type { Browser } from 'playwright-core';
import {
  findBarriers,
  findOverflow,
  findRawText,
  launchChromium,
  openPhone,
  PHONE_SCREEN,
} from '@tests/support/browser';
import { sharedServer } from '@tests/support/product/shared-server';
import { sweep, visitorOf } from './tour';

const NARROWEST_SCREEN = { ...PHONE_SCREEN, width: 320 };

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

sweep('h5', async (stop, earlierVisits) => {
  const name = [...stop.route.split('/'), earlierVisits || ''].filter(Boolean).join('_');
  const phone = await openPhone(browser, sharedServer, await visitorOf(stop));
  try {
    await phone.open(stop.route, stop.query);
    try {
      await phone.waitFor(stop.expect);
      await phone.settle();
    } finally {
      await phone.screenshot(`sweep/${name || 'entry'}`);
    }

    const overflow = await findOverflow(phone.page);
    const barriers = await findBarriers(phone.page);
    await phone.page.setViewportSize(NARROWEST_SCREEN);
    await phone.settle();
    overflow.push(...(await findOverflow(phone.page)));
    if (process.env.WITH_AXE) await phone.screenshot(`sweep-narrow/${name || 'entry'}`);
    expect(await findRawText(phone.page)).toEqual([]);

    const { errors, failedCalls } = phone;
    expect({ errors, failedCalls, overflow, barriers }).toEqual({
      barriers: [],
      errors: [],
      failedCalls: [],
      overflow: [],
    });
  } finally {
    await phone.close();
  }
});
