import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser } from 'playwright-core';
import type { TourStop } from '@contract/demo';
import { launchChromium, openPhone } from '@tests/support/browser';
import { call, type Product, startProduct } from '@tests/support/product';
import { outputOf } from '../../scripts/build/index';
import { targets } from '../../scripts/build/targets';

let product: Product;
let browser: Browser;
beforeAll(async () => {
  product = await startProduct();
  browser = await launchChromium();
});
afterAll(() => Promise.all([product?.close(), browser?.close()]));

// The build measures the route's chunks. Only a browser shows what home goes on to import.
test('what a browser loads on its way to home is compressed and within the budget', async () => {
  const tour: TourStop[] = await call(product, 'GET /api/demo/tour');
  const [home] = tour.filter(({ route }) => route === '/pages/index/index');
  const phone = await openPhone(browser, product);
  const encodings = new Map<string, string | undefined>();
  phone.page.on('response', (response) => {
    const file = /\/wxw\/(.+\.(js|css))$/.exec(response.url())?.[1];
    if (file) encodings.set(file, response.headers()['content-encoding']);
  });

  await phone.open('/');
  await phone.waitFor(home.expect);
  await phone.settle();

  const bytes = [...encodings.keys()]
    .map((file) => gzipSync(fs.readFileSync(path.join(outputOf('h5'), file))).length)
    .reduce((total, size) => total + size);
  expect(bytes).toBeLessThanOrEqual(targets.h5.budget.limitBytes);
  expect([...encodings].filter(([, encoding]) => !encoding)).toEqual([]);
});
