import { launchChromium } from '@tests/support/browser';
import { openConsole } from '@tests/support/browser/console';
import { DEMO, logIn, startProduct } from '@tests/support/product';

const COURSE = '经济法基础';

let product, browser, staff, page;

beforeAll(async () => {
  [product, browser] = await Promise.all([startProduct(), launchChromium()]);
  staff = await openConsole(browser, product);
  page = staff.page;
});

afterAll(async () => {
  await browser?.close();
  await product?.close();
});

const drawer = () => page.getByRole('dialog');
const row = (text) => page.getByRole('row').filter({ hasText: text });
const see = (text) => page.getByText(text).filter({ visible: true }).first().waitFor();

async function chooseCourse() {
  await drawer().getByRole('combobox', { name: '课程' }).fill(COURSE);
  await page.locator('.ant-select-item-option').filter({ hasText: COURSE }).first().click();
}

test('a learner is added, given a course and a password, and frozen', async () => {
  await staff.open('/learners');
  await staff.press('添加学员');
  await drawer().getByLabel('姓名').fill('演示插班生');
  await drawer().getByLabel('手机号').fill('13512345678');
  await drawer().getByLabel('标签').fill('周末班');
  await page.keyboard.press('Enter');
  await staff.press('保存');
  await page.getByRole('heading', { name: '演示插班生' }).waitFor();
  await see('周末班');

  await staff.press('开通课程');
  await chooseCourse();
  await drawer().getByLabel('指定截止日期').check();
  await staff.press('确认开通');
  await see('请选择截止日期');
  await drawer().getByPlaceholder('截止日期').fill('2099-01-01');
  await page.keyboard.press('Tab');
  await staff.press('确认开通');
  await row('2099-01-01').getByText('演示校长').waitFor();
  await staff.press('延期');
  await staff.press('确认延期');
  await row('2099-01-31').waitFor();

  await staff.press('设置密码');
  await drawer().getByLabel('新密码').fill('new-secret');
  await staff.press('保存');
  await see('密码已设置');
  await logIn(product, '13512345678', 'new-secret');
  await page.getByRole('tab', { name: '登录设备' }).click();
  await page.getByRole('tabpanel').getByText('共 1 条').waitFor();

  await staff.press('冻结账号');
  await drawer().getByLabel('冻结原因').fill('账号外借');
  await staff.press('确认冻结');
  await see('原因：账号外借');
  await expect(logIn(product, '13512345678', 'new-secret')).rejects.toThrow('冻结');
});

test('everyone whom a search matches gets a course, which is then revoked from the records', async () => {
  await staff.open('/learners?keyword=演示学员0');
  await staff.press('处理筛选出的 9 人');
  await page.getByRole('menuitem', { name: '开通课程' }).click();
  await chooseCourse();
  await drawer().getByLabel('永久有效').check();
  await staff.press('确认开通课程');
  await see('开通课程：已处理 9 人');

  await staff.open('/entitlements?keyword=演示学员09');
  await row(COURSE).filter({ hasText: '永久有效' }).getByRole('checkbox').check();
  await page.getByRole('alert').getByRole('button', { name: '收回' }).click();
  await drawer().getByRole('button', { name: '收回' }).click();
  await row(COURSE).getByText('已收回').waitFor();
});

test('a bulk change says who was skipped and why', async () => {
  await staff.open('/learners?keyword=演示校长');
  await row('演示校长').getByRole('checkbox').check();
  await staff.press('冻结');
  await drawer().getByLabel('冻结原因').fill('误操作');
  await staff.press('确认冻结');
  await see('冻结：已处理 0 人，跳过 1 人');
  expect(await drawer().getByRole('row').last().innerText()).toContain('员工账号');
});

test('a renamed tag leads to its learner, whose lessons can be read', async () => {
  await staff.open('/learners/tags');
  await row('待回访').getByRole('button', { name: '改名' }).click();
  await drawer().getByLabel('名称').fill('已回访');
  await staff.press('保存');
  await page.getByRole('link', { name: '已回访' }).click();
  await row(DEMO.learner).getByRole('link').click();
  await page.getByRole('tab', { name: '学习记录' }).click();
  await see(/学习了 \d+ 天/);
  await page.getByRole('button', { name: '课时明细' }).first().click();
  await drawer().getByText('未开始').first().waitFor();
  expect(staff.errors).toEqual([]);
});
