import type { Browser } from 'playwright-core';
import sharp from 'sharp';
import { launchChromium, openConsole, openPhone } from '@tests/support/browser';
import { type Product, startProduct } from '@tests/support/product';

let product: Product;
let browser: Browser;
beforeAll(async () => {
  product = await startProduct();
  browser = await launchChromium();
});
afterAll(() => Promise.all([product?.close(), browser?.close()]));
afterEach(() => Promise.all(browser?.contexts().map((context) => context.close()) ?? []));

async function openEditor(path) {
  const staff = await openConsole(browser, product);
  const { page } = staff;
  await staff.open(path);
  return {
    ...staff,
    preview: page.frameLocator('iframe').first(),
    field: (label) => page.getByLabel(label, { exact: true }),
    async choose(label, option) {
      await page.getByRole('combobox', { name: label, exact: true }).click();
      await page
        .locator('.ant-select-dropdown:visible')
        .getByTitle(option, { exact: true })
        .click();
    },
    async publish() {
      await staff.press('发布');
      await page.locator('.ant-message').getByText('已发布').waitFor();
    },
  };
}

async function openAsGuest(route, text) {
  const phone = await openPhone(browser, product);
  await phone.open(route);
  await phone.waitFor(text);
  return phone;
}

test('home follows each edit in the preview, reaches learners when published, and rolls back', async () => {
  const staff = await openEditor('/pages/home');
  const { page, preview } = staff;
  const visits = [];
  page.on(
    'request',
    (request) => request.url().includes('BrowseRecord') && visits.push(request.url()),
  );

  // A tap selects its component instead of opening the course.
  await preview.getByText('教资面试', { exact: true }).click();
  await staff.press('会计考试');
  await staff.settle();
  await staff.screenshot('console/decoration-builder');

  await staff.press('教资专区');
  await staff.field('标题').fill('春季新课');
  await preview.getByText('春季新课').waitFor();
  await staff.settle();
  await staff.screenshot('console/decoration-row');
  await staff.press('保存草稿');
  await staff.waitFor('草稿与线上不同');
  await openAsGuest('/pages/index/index', '教资专区');

  await staff.publish();
  await openAsGuest('/pages/index/index', '春季新课');

  await staff.press('历史版本');
  await page.getByRole('button', { name: /第 2 版.*演示校长/ }).click();
  await page.getByRole('dialog').frameLocator('iframe').getByText('教资专区').waitFor();
  await staff.screenshot('console/decoration-history');
  await staff.press('回滚到这一版');
  await staff.waitFor('草稿和其他版本都会保留');
  await staff.press('回滚到这一版');
  await staff.waitFor('学员现在看到的是第 2 版');
  await openAsGuest('/pages/index/index', '教资专区');
  expect([...visits, ...staff.errors, ...staff.failedCalls]).toEqual([]);
});

test('a new page is built, its faults are pointed at, and its link leads to its jump', async () => {
  const staff = await openEditor('/pages');
  const { page, preview } = staff;
  await staff.press('新建页面');
  await staff.field('页面名称').last().fill('开学季');
  await staff.press('开始装修');
  await staff.press('添加图片组件');
  await preview.getByText('上传图片后显示').waitFor();
  await staff.press('添加图文组件');
  await page.locator('[contenteditable=true]').fill('欢迎新同学');
  await preview.getByText('欢迎新同学').waitFor();
  await staff.screenshot('console/decoration-text');

  await staff.press('发布');
  await staff.waitFor('请上传图片');
  await staff.screenshot('console/decoration-fault');
  const buffer = await sharp({
    create: { width: 600, height: 200, channels: 3, background: 'teal' },
  })
    .png()
    .toBuffer();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: '海报.png', mimeType: 'image/png', buffer });
  await staff.field('图片说明').fill('开学海报');
  await staff.choose('点击后打开', '自建页面');
  await staff.choose('要打开的自建页面', '备考指南');
  await preview.getByRole('button', { name: '开学海报' }).waitFor();

  await staff.press('返回');
  await staff.press('继续编辑');
  await staff.publish();
  await staff.press('返回');
  await page.getByRole('row', { name: /开学季/ }).waitFor();
  await staff.screenshot('console/decoration-list');
  await page
    .getByRole('row', { name: /开学季/ })
    .getByRole('button', { name: '链接' })
    .click();
  const link = await page.getByRole('dialog').getByRole('link').getAttribute('href');

  const phone = await openPhone(browser, product);
  await phone.page.goto(link);
  await phone.page.getByRole('button', { name: '开学海报' }).click();
  await phone.waitFor('把备考分成三个阶段');
  expect([...staff.errors, ...staff.failedCalls]).toEqual([]);
});

test('the navigation bar is previewed and published, and a second editor is told of the conflict', async () => {
  const [staff, colleague] = [await openEditor('/navigation'), await openEditor('/navigation')];
  await colleague.press('删除“校园”');
  await staff.press('选课');
  await staff.field('文字').fill('找课');
  await staff.preview.getByRole('navigation').getByText('找课').waitFor();
  await staff.screenshot('console/decoration-navigation');
  await staff.publish();
  await openAsGuest('/pages/index/index', '找课');

  await colleague.press('保存草稿');
  await colleague.press('放弃我的修改，载入最新内容');
  await colleague.preview.getByRole('navigation').getByText('找课').waitFor();
  expect([...staff.errors, ...staff.failedCalls, ...colleague.errors]).toEqual([]);
});

test('an entry is added to the menu, and leads to its search', async () => {
  const staff = await openEditor('/my-menu');
  await staff.page.getByRole('button', { name: '添加菜单项' }).first().click();
  await staff.field('文字').fill('会计好课');
  await staff.preview.getByText('会计好课').waitFor();
  await staff.choose('点击后打开', '搜索结果');
  await staff.field('要打开的搜索结果').fill('会计 实务');
  await staff.screenshot('console/decoration-menu');
  await staff.publish();

  const phone = await openAsGuest('/pages/my/index', '会计好课');
  await phone.tap('会计好课');
  await phone.page.waitForURL((url) => url.searchParams.get('keyword') === '会计 实务');
  expect([...staff.errors, ...staff.failedCalls]).toEqual([]);
});
