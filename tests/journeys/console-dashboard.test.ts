import fs from 'node:fs';
import readExcelFile from 'read-excel-file/node';
import sharp from 'sharp';
import { PAGE_NAMES } from '@console/demo/page-names';
import { launchChromium, openConsole } from '@tests/support/browser';
import { DEMO, startProduct } from '@tests/support/product';

let product;
let browser;
let desk;

beforeAll(async () => {
  [product, browser] = await Promise.all([startProduct(), launchChromium()]);
  desk = await openConsole(browser, product);
});
afterEach(() => expect([...desk.errors.splice(0), ...desk.failedCalls.splice(0)]).toEqual([]));
afterAll(() => Promise.all([browser.close(), product.close()]));

async function downloaded(start) {
  const [download] = await Promise.all([desk.page.waitForEvent('download'), start()]);
  return fs.readFileSync(await download.path());
}

test('the period survives a reload, and the table adds up to the figure', async () => {
  const { page } = desk;
  await desk.open('/');
  await page.getByText('近 7 天').click();
  await page.waitForURL(/days=7/);
  await page.reload();
  await desk.waitFor('此前 7 天');

  await page.getByText('表格', { exact: true }).click();
  const table = page.getByRole('table').filter({ hasText: '新增学员（人）' });
  await table.waitFor();
  const signUps = await table.locator('tbody td:nth-child(3)').allTextContents();
  const total = signUps.reduce((sum, cell) => sum + Number(cell), 0);
  expect([signUps.length, total > 0]).toEqual([7, true]);
  await page
    .getByRole('group', { name: '新增学员' })
    .getByText(`${total} 人`, { exact: true })
    .waitFor();
});

test('completion exports, and a course’s biggest drop is named', async () => {
  await desk.open('/');
  const row = desk.page.getByRole('row', { name: /经济法基础/ });
  await row.getByRole('button', { name: '看流失' }).click();
  await desk.page.waitForURL(/course=/);
  await desk.waitFor('这门课共有 25 位学员');
  await desk.waitFor('流失最多的是');

  const [{ data }] = await readExcelFile(await downloaded(() => desk.press('导出')));
  const exported = data.find(([title]) => title.startsWith('经济法基础'));
  expect(exported[data[0].indexOf('学员')]).toBe(25);
});

test('the link warns that phones cannot reach it, and its QR code downloads', async () => {
  await desk.open('/');
  await desk.waitFor(`${product.origin}/wxw/?school=demo`);
  await desk.waitFor('手机扫码打不开');
  const file = await downloaded(() => desk.page.getByRole('link', { name: '下载二维码' }).click());
  expect(await sharp(file).metadata()).toMatchObject({ format: 'png', width: 1024 });
});

test('the checklist stays dismissed until it is brought back', async () => {
  await desk.open('/');
  await desk.press('不再显示');
  await desk.waitFor('常用操作');
  await desk.page.reload();
  await desk.press('显示开校清单');
  await desk.page.getByRole('link', { name: '审阅协议' }).click();
  await desk.page.waitForURL(/\/console\/agreements/);
});

test('a teacher gets no figure of the whole school', async () => {
  const teacher = await openConsole(browser, product, { account: DEMO.teacher });
  await teacher.open('/');
  await teacher.waitFor('只统计你任教的课程');
  expect(await teacher.page.getByRole('group', { name: '访客' }).count()).toBe(0);
  await teacher.close();
});

test('the tour names every page, and shows the app in the phone', async () => {
  const { data: stops } = await (await fetch(`${product.origin}/api/demo/tour`)).json();
  const isDescribed = (route) => PAGE_NAMES[route]?.purpose.endsWith('。');
  expect(stops.map(({ route }) => route).filter((route) => !isDescribed(route))).toEqual([]);

  await desk.open('/tour');
  await desk.page.getByRole('menuitem', { name: '课程详情' }).click();
  const details = stops.find(({ route }) => PAGE_NAMES[route].name === '课程详情');
  await desk.page.frameLocator('iframe').getByText(details.expect).first().waitFor();
  await desk.page.getByRole('menuitem', { name: '学习', exact: true }).click();
  await desk.waitFor(DEMO.learner);
});
