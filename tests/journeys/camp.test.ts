import { launchChromium, openConsole, openPhone } from '@tests/support/browser';
import { media, setUpFolders } from '@tests/support/media/fixtures';
import { mediaOf } from '@tests/support/playback';
import { call, DEMO, logIn, newLearner, startProduct } from '@tests/support/product';

const DAY_MS = 86_400_000;
const COURSE = '记账两讲';
const CAMP = '两天入门营';
const makeFolder = setUpFolders();

const schoolDayIn = (days) =>
  new Date(Date.now() + days * DAY_MS).toLocaleDateString('sv', { timeZone: 'Asia/Shanghai' });

let product, browser;

beforeAll(async () => {
  // Neither the server nor the phone is in the school's zone.
  [product, browser] = await Promise.all([
    startProduct({ settings: { TZ: 'America/Los_Angeles' } }),
    launchChromium(),
  ]);
  const video = media('faststart.mp4');
  const folder = makeFolder({ '第1讲 等式.mp4': video, '第2讲 分录.mp4': video }, COURSE);
  const imported = await product.cli([
    'import',
    'course',
    folder,
    '--school',
    'demo',
    '--price',
    '99',
  ]);
  expect(imported).toMatchObject({ exitCode: 0 });
}, 180_000);
afterAll(() => Promise.all([browser.close(), product.close()]));

async function setUpCamp(desk) {
  const { page } = desk;
  // An earlier day's choice has the same title, and is there before the options are.
  const choose = (title) =>
    page.locator('.ant-select-dropdown').getByTitle(title).filter({ visible: true }).last().click();
  async function fillDay(number, title, lesson) {
    await page.getByLabel(`第 ${number} 天的主题`).fill(title);
    await page.getByRole('combobox', { name: '课程' }).last().fill(COURSE);
    await choose(COURSE);
    await page.getByRole('combobox', { name: '课时' }).last().click();
    await choose(lesson);
  }

  await desk.open('/camps/new');
  await page.getByLabel('名称').fill(CAMP);
  await page.getByLabel('价格', { exact: true }).fill('19');
  for (const label of ['开营日', '报名截止']) {
    await page.getByLabel(label).fill(schoolDayIn(0));
    await page.keyboard.press('Tab');
  }
  await desk.press('保存');
  await desk.waitFor('请选择课时或试卷');
  await fillDay(1, '会计等式', '等式');
  await desk.press('添加一天');
  await fillDay(2, '会计分录', '分录');
  await desk.press('保存');
  await desk.press('发布');
  await page.getByRole('dialog').getByRole('button', { name: '发布' }).click();
  await desk.waitFor('已发布');
  return new URL(page.url()).pathname.split('/').at(-1);
}

async function watchTask(phone) {
  await mediaOf(phone.page).playUntil(0);
  await phone.waitFor('这项任务已完成');
}

test('a camp is set up, bought and studied for two days, and its certificate verifies', async () => {
  const desk = await openConsole(browser, product);
  const id = await setUpCamp(desk);
  await desk.close();
  const { token } = await logIn(product, DEMO.owner);
  await call(product, 'PUT /api/admin/certified-products', { token, body: { productIds: [id] } });

  const account = await newLearner(product);
  const phone = await openPhone(browser, product, { account, timezoneId: 'Pacific/Kiritimati' });
  const openCamp = (page) => phone.open(`/pages-bootCamp/${page}/${page}`, { id });
  await openCamp('boot-camp-details-page');
  for (const step of ['立即购买', '提交订单', '同意', '支付 ¥19', '模拟支付成功'])
    await phone.tap(step);
  await phone.tap('进入训练营');
  await phone.waitFor('已开营');
  await phone.tap('进入训练营');
  await phone.tap('开始学习');
  await watchTask(phone);
  await openCamp('boot-camp-study-list');
  await phone.waitFor('已完成 1/2');
  await phone.screenshot('journey/camp-day-one');
  expect(await phone.shown('继续学习').count()).toBe(0);

  await product.restart({ laterByMs: DAY_MS });
  await openCamp('boot-camp-study-list');
  await phone.tap('继续学习');
  await watchTask(phone);
  await openCamp('operational-report');
  await phone.waitFor('2/2');
  await phone.tap('可以领取了');
  await phone.tap('可以领取了');
  await phone.input('真实姓名', '张三');
  await phone.tap('领取证书');
  await phone.waitFor('证书真实有效');
  await phone.tap('查看证书图片');
  await phone.page.locator('img[src*="poster.jpg"]').evaluate((picture) => picture.decode());
  await phone.screenshot('journey/camp-certificate');

  const employer = await openPhone(browser, product);
  await employer.page.goto(phone.page.url());
  for (const fact of ['证书真实有效', '张三', CAMP, schoolDayIn(1)]) await employer.waitFor(fact);
  expect(
    [...phone.errors, ...employer.errors].filter(
      (error) => !/WebSocket|ERR_CONNECTION|status of 401/.test(error),
    ),
  ).toEqual([]);
}, 180_000);
