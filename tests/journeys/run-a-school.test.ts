import fs from 'node:fs';
import { launchChromium, openConsole, openPhone } from '@tests/support/browser';
import { mediaOf } from '@tests/support/playback';
import { startProduct } from '@tests/support/product';
import { LECTURE_FILE } from '@tests/support/product/own-school';
import { ALIYUN_ACCOUNT, startAliyunSms } from '@tests/support/stand-ins/aliyun-sms';

const JOURNEY_MS = 300_000;
const [OWNER_PHONE, LEARNER_PHONE] = ['13900000000', '13700000001'];
const COURSE = '会计实操班';

let sms;
let product;
let browser;

beforeAll(async () => {
  sms = await startAliyunSms();
  const settings = { DEMO: 'off', ALIYUN_SMS_ENDPOINT: sms.endpoint };
  [product, browser] = await Promise.all([
    startProduct({ isFresh: true, settings }),
    launchChromium(),
  ]);
}, JOURNEY_MS);
afterAll(() => Promise.all([browser.close(), product.close(), sms.close()]));

async function openFromMenu({ page }, group, name) {
  const heading = page.getByRole('navigation').getByRole('menuitem', { name: group, exact: true });
  if ((await heading.first().getAttribute('aria-expanded')) === 'false')
    await heading.first().click();
  await page.getByRole('navigation').getByRole('link', { name, exact: true }).click();
}

async function logInAsNewOwner() {
  const school = ['mingde', '--name', '明德会计', '--admin-phone', OWNER_PHONE];
  const created = await product.cli(['school', 'create', ...school, '--json']);
  const desk = await openConsole(browser, product, { account: null });
  await desk.open('/');
  await desk.page.getByLabel('手机号').fill(OWNER_PHONE);
  await desk.page.getByLabel('密码').fill(JSON.parse(created.stdout).password);
  await desk.press('登录');
  await desk.waitFor('开校清单');
  // Before login, the console asks whether its cookie still holds one.
  expect(desk.failedCalls.splice(0)).toEqual([expect.stringMatching(/^401 POST .*GetToken/)]);
  return desk;
}

async function setUpSms(desk) {
  await desk.open('/providers');
  await desk.page.getByLabel('AccessKey ID').fill(ALIYUN_ACCOUNT.accessKeyId);
  await desk.page.getByLabel('AccessKey Secret').fill(ALIYUN_ACCOUNT.accessKeySecret);
  await desk.page.getByLabel('短信签名').fill(ALIYUN_ACCOUNT.signName);
  await desk.page.getByLabel('模板编号').fill(ALIYUN_ACCOUNT.templateCode);
  await desk.press('保存');
  await desk.waitFor('已配置');
}

async function buildPaidCourse(desk) {
  const { page } = desk;
  const dialog = page.getByRole('dialog');
  await openFromMenu(desk, '教学', '课程');
  await desk.press('新建课程');
  await dialog.getByLabel('名称').fill(COURSE);
  await desk.press('创建草稿');
  await desk.press('添加第一个章节');
  await dialog.getByLabel('名称').fill('第一章');
  await desk.press('保存');

  await desk.press('批量上传');
  const buffer = fs.readFileSync(LECTURE_FILE);
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: '借贷记账法.mp4', mimeType: 'video/mp4', buffer });
  await desk.press('开始上传');
  await desk.press('完成');

  await page.getByRole('tab', { name: '信息与价格' }).click();
  await page.getByLabel('价格', { exact: true }).fill('199');
  await desk.press('保存');
  await desk.waitFor('已保存');
  await desk.press('发布');
  await dialog.getByRole('button', { name: '发布' }).click();
  await desk.waitFor('查看学员页面');
}

async function putCourseOnHome(desk) {
  const { page } = desk;
  await desk.open('/pages/home');
  await page.getByRole('button', { name: /^添加课程.*组件$/ }).click();
  await page.getByLabel('标题', { exact: true }).fill('校长推荐');
  await page.getByText('自己挑选', { exact: true }).click();
  await page.getByRole('combobox', { name: '课程', exact: true }).click();
  await page.locator('.ant-select-item-option').filter({ hasText: COURSE }).click();
  await page.keyboard.press('Escape');
  await page.frameLocator('iframe').getByText('校长推荐').waitFor();
  await desk.press('发布');
  await page.locator('.ant-message').getByText('已发布').waitFor();
}

async function importRoster(desk) {
  const rows = ['春季班名单,,', '姓名,联系电话,课程', `测试学员,+86 137 0000 0001,${COURSE}`];
  await openFromMenu(desk, '学员', '学员');
  await desk.page.getByText('导入名单').click();
  await desk.page.locator('input[type=file]').setInputFiles({
    name: '名单.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(rows.join('\r\n')),
  });
  await desk.press('导入 1 行');
  await desk.press('查看学员');
  await desk.page.getByRole('row', { name: /测试学员/ }).waitFor();
}

async function watchAsLearner() {
  const phone = await openPhone(browser, product);
  await phone.open('/');
  await phone.waitFor('校长推荐');
  await phone.tap('学习');
  await phone.input('请输入手机号', LEARNER_PHONE);
  await phone.tap('我已阅读并同意');
  await phone.tap('获取验证码');
  await phone.waitFor(/\d+ ?(s|秒)/);
  await phone.input('请输入验证码', sms.lastCodeFor(LEARNER_PHONE));
  await phone.tap('登录');
  await phone.waitFor('我的课程');
  await phone.tap(COURSE);
  await mediaOf(phone.page).playUntil(3);
  await mediaOf(phone.page).pause();
  await phone.settle();
  expect([...phone.errors, ...phone.failedCalls]).toEqual([]);
}

test(
  'an owner takes a new school from nothing to a learner who studies, and sees it on the dashboard',
  async () => {
    const desk = await logInAsNewOwner();
    await setUpSms(desk);
    await buildPaidCourse(desk);
    await putCourseOnHome(desk);
    await importRoster(desk);
    await watchAsLearner();

    await openFromMenu(desk, '概览', '工作台');
    for (const name of ['访客', '新增学员', '学习人数']) {
      await desk.page.getByRole('group', { name }).getByText('1 人', { exact: true }).waitFor();
    }
    await desk.page.getByRole('row', { name: new RegExp(COURSE) }).waitFor();
    await desk.screenshot('console/new-school');
    expect([...desk.errors, ...desk.failedCalls]).toEqual([]);
  },
  JOURNEY_MS,
);
