import { readSheet } from 'read-excel-file/node';
import { launchChromium } from '@tests/support/browser';
import { openConsole } from '@tests/support/browser/console';
import { startProduct } from '@tests/support/product';
import { workbook } from '@tests/support/spreadsheets';

const COURSE = '经济法基础·考点精讲班';

let product, browser;

beforeAll(async () => {
  [product, browser] = await Promise.all([startProduct(), launchChromium()]);
});

afterAll(async () => {
  await browser?.close();
  await product?.close();
});

test('a roster is previewed, corrected and imported, and its bad rows downloaded', async () => {
  const staff = await openConsole(browser, product);
  const { page } = staff;
  const choose = (name, buffer) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name, buffer, mimeType: 'application/octet-stream' });
  async function download(button) {
    const [file] = await Promise.all([page.waitForEvent('download'), staff.press(button)]);
    return file.path();
  }

  await staff.open('/learners/import');
  await page.locator('input[type=file]').setInputFiles(await download('下载模板'));
  await page.getByText('表格里没有可以读取的学员').waitFor();
  await choose('旧名单.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'));
  await page.getByText('这是旧版').waitFor();

  const rows = [
    ['演示春季班名单'],
    ['称呼', '联系电话', '课程', '到期', '班级'],
    ['演示学员甲', 13512340001, COURSE, '2099年6月30日', '演示春季班'],
    ['演示学员乙', '135 1234 0002', COURSE, '永久', '演示春季班'],
    ['演示学员丙', '1.35E+10', COURSE, null, '演示春季班'],
  ];
  await choose('演示名单.xlsx', await workbook({ 春季班: rows }));
  await page.getByLabel('“称呼”的内容').click();
  await page.locator('.ant-select-item-option').filter({ hasText: '姓名' }).click();
  await page.getByRole('cell', { name: '演示学员甲', exact: true }).waitFor();
  await staff.press('导入 2 行');
  await page.getByText('新增学员 2 人，开通课程 2 人次').waitFor();
  await page.locator('button:enabled', { hasText: '重新选择文件' }).waitFor();

  const [, rejected] = await readSheet(await download('下载不能导入的 1 行'));
  expect(rejected).toEqual(expect.arrayContaining(['演示学员丙', '第 5 行']));

  await staff.press('查看学员');
  const learner = page.getByRole('row').filter({ hasText: '演示学员甲' });
  expect(await learner.innerText()).toContain('演示春季班');
  await staff.close();
});
