import { launchChromium, openConsole } from '@tests/support/browser';
import { media, pdf } from '@tests/support/media/fixtures';
import { startProduct } from '@tests/support/product';

let product;
let browser;
let desk;
let page;

beforeAll(async () => {
  [product, browser] = await Promise.all([startProduct(), launchChromium()]);
  desk = await openConsole(browser, product);
  page = desk.page;
});
afterEach(() => expect([...desk.errors.splice(0), ...desk.failedCalls.splice(0)]).toEqual([]));
afterAll(() => Promise.all([browser.close(), product.close()]));

const row = (name) => page.getByRole('group', { name, exact: true });
const pressIn = (name, button) =>
  row(name).getByRole('button', { name: button, exact: true }).click();
const rowNames = () =>
  page.locator('[role=group][data-moving]').evaluateAll((rows) => rows.map((one) => one.ariaLabel));

async function saveName(name, button = '保存') {
  await page.getByRole('dialog').getByLabel('名称').fill(name);
  await desk.press(button);
}

async function dragOnto(name, targetName) {
  await row(name).getByRole('button', { name: /^拖动/ }).hover();
  const { x, y, height } = await row(targetName).boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + 40, y + height / 2, { steps: 8 });
  await row(targetName).and(page.locator('[data-over=true]')).waitFor();
  await page.mouse.up();
  await page.getByText('顺序已保存').waitFor();
}

test('a course is built from files, arranged, priced, published and copied', async () => {
  await desk.open('/courses');
  await desk.press('新建课程');
  await saveName('税法入门', '创建草稿');
  await desk.press('添加第一个章节');
  await saveName('第一章');

  await pressIn('第一章', '批量上传');
  await page
    .getByRole('dialog')
    .locator('input[type=file]')
    .setInputFiles([
      { name: '第10讲.pdf', mimeType: 'application/pdf', buffer: await pdf() },
      { name: '第2讲.mp4', mimeType: 'video/mp4', buffer: media('faststart.mp4') },
    ]);
  await desk.press('开始上传');
  await desk.press('完成');
  await row('第10讲').waitFor();
  expect(await rowNames()).toEqual(['第一阶段', '第一章', '第2讲', '第10讲']);

  await pressIn('第2讲', '预览');
  await page.waitForFunction(() => document.querySelector('video')?.duration > 0);
  const address = await page.locator('video').evaluate((video) => video.currentSrc);
  await page.keyboard.press('Escape');

  await pressIn('第一阶段', '添加章节');
  await saveName('第二章');
  await pressIn('第二章', '添加课时');
  await page.getByText('填写网址').click();
  await page.getByLabel('网址', { exact: true }).fill(address);
  await desk.press('从网址读取');
  await page.waitForFunction(() => document.querySelector('[aria-label=秒]').value !== '');
  await page.getByLabel('允许试看').check();
  await saveName('导学');
  await row('导学').getByText('试看').waitFor();

  await dragOnto('第10讲', '第二章');
  await page.reload();
  await row('导学').waitFor();
  expect(await rowNames()).toEqual(['第一阶段', '第一章', '第2讲', '第二章', '导学', '第10讲']);

  await page.getByRole('tab', { name: '信息与价格' }).click();
  await page.getByLabel('价格', { exact: true }).fill('199');
  await page.getByText('按天数').click();
  await page.getByLabel('加入后可学天数').fill('90');
  await desk.press('保存');
  await page.getByText('已保存').waitFor();
  await desk.press('发布');
  await page.getByRole('dialog').getByRole('button', { name: '发布' }).click();
  await page.getByRole('link', { name: '查看学员页面' }).waitFor();

  await desk.press('复制');
  await saveName('税法入门二期', '复制为草稿');
  await page.getByRole('heading', { name: '税法入门二期' }).waitFor();
  await page.getByRole('tab', { name: '信息与价格' }).click();
  expect(await page.getByLabel('加入后可学天数').inputValue()).toBe('90');
  await desk.press('删除');
  await page.getByRole('dialog').getByRole('button', { name: '删除' }).click();
  await page.getByRole('row', { name: /税法入门.*¥199\.00.*已发布/ }).waitFor();
}, 150_000);

test('a subject is added, moved by keyboard, and dragged under another', async () => {
  await desk.open('/subjects');
  for (const name of ['会计考试', '教师资格', '备考通识']) await pressIn(name, `收起“${name}”`);
  await desk.press('新建科目');
  await saveName('税务师');
  await page.getByRole('dialog').waitFor({ state: 'hidden' });

  await row('税务师').getByRole('button', { name: /^拖动/ }).press('Space');
  await page.locator('[data-moving=true]').waitFor();
  for (const place of ['移到“备考通识”下第 2 位', '移到第 3 位']) {
    await page.keyboard.press('ArrowUp', { delay: 100 });
    await page.getByText(place).waitFor({ state: 'attached' });
  }
  await page.keyboard.press('Space');
  await page.getByText('顺序已保存').waitFor();
  await page.getByText('顺序已保存').waitFor({ state: 'hidden' });
  expect(await rowNames()).toEqual(['会计考试', '教师资格', '税务师', '备考通识']);

  await dragOnto('税务师', '会计考试');
  await page.reload();
  await row('税务师').waitFor();
  const names = await rowNames();
  expect(names.indexOf('税务师')).toBe(names.indexOf('教师资格') - 1);
});
