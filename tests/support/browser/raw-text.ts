import type { Page } from 'playwright-core';

const RAW = /.*(\b(undefined|null|NaN|Infinity|Invalid Date|No data)\b|\[object ).*/g;

/** Lines that show a program's value where a person's words belong. */
export const findRawText = async (page: Page): Promise<string[]> =>
  (await page.innerText('body')).match(RAW) ?? [];
