import fs from 'node:fs';
import path from 'node:path';
import { launchChromium, openPhone } from '@tests/support/browser';
import { DEMO, startProduct } from '@tests/support/product';

const HOME = '/pages/index/index';

let product;
let browser;
let phone;

beforeAll(async () => {
  product = await startProduct();
  browser = await launchChromium();
});
afterEach(async () => {
  await phone.close();
  expect([...phone.errors, ...phone.failedCalls]).toEqual([]);
});
afterAll(async () => {
  await browser.close();
  await product.close();
});

test('home draws whole from one answer, while every other call is still on its way', async () => {
  phone = await openPhone(browser, product, { account: DEMO.learner });
  const isOtherCall = ({ pathname }) =>
    pathname.startsWith('/api/') &&
    !/GetToken|GetPublishedPageTemplateComponent|imageFile/.test(pathname);
  await phone.page.route(isOtherCall, () => {});
  await phone.open(HOME);

  for (const text of ['备考指南', '继续学习', '距离演示考试', '高效备考方法公开课']) {
    await phone.waitFor(text);
  }
});

test('home follows the subject that a guest chooses', async () => {
  phone = await openPhone(browser, product);
  await phone.open(HOME);
  await phone.waitFor('初级会计实务 · 基础精讲班');
  await phone.tap('全部科目');
  await phone.tap('教资笔试');
  await phone.tap('保存');

  await phone.page.getByLabel('切换科目，当前：教资笔试').waitFor();
  await phone.shown('初级会计实务 · 基础精讲班').waitFor({ state: 'hidden' });
  await phone.waitFor('热门课程');
});

test('an imported course is on home and can be found by a lesson’s title', async () => {
  const folder = path.join(product.dataDir, 'lessons', '审计入门');
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, '第1讲 函证程序.md'), '函证是获取审计证据的一种方法。');
  const imported = await product.cli(['import', 'course', folder, '--school', 'demo']);
  expect(imported.exitCode).toBe(0);

  phone = await openPhone(browser, product);
  await phone.open(HOME);
  await phone.waitFor('审计入门');
  await phone.tap('搜索课程、讲师、考点');
  await phone.input('搜索课程、讲师、公告', '函证');
  await phone.page.keyboard.press('Enter');
  await phone.waitFor('课程 1');
  await phone.tap('审计入门');
  await phone.waitFor('课程详情');
});
