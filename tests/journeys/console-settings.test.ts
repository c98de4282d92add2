import { launchChromium, openConsole, openPhone } from '@tests/support/browser';
import { startProduct } from '@tests/support/product';
import { ALIYUN_ACCOUNT, startAliyunSms } from '@tests/support/stand-ins/aliyun-sms';
import { DOUYIN_MINI } from '@tests/support/stand-ins/douyin';
import { startPlatforms } from '@tests/support/stand-ins/platforms';

const OWNER = { account: '13900000000', password: 'owner-password-1' };

let aliyun, platforms, product, browser, site, desk, page;

beforeAll(async () => {
  aliyun = await startAliyunSms();
  platforms = await startPlatforms();
  product = await startProduct({
    isFresh: true,
    settings: { DEMO: 'off', ALIYUN_SMS_ENDPOINT: aliyun.endpoint, ...platforms.settings },
  });
  const create = ['school', 'create', 'own', '--name', '测试网校', '--admin-phone', OWNER.account];
  expect((await product.cli(create, { ADMIN_PASSWORD: OWNER.password })).exitCode).toBe(0);
  site = { origin: product.origin, school: 'own' };
  browser = await launchChromium();
}, 180_000);
beforeEach(async () => {
  desk = await openConsole(browser, site, OWNER);
  page = desk.page;
});
afterEach(async () => {
  await desk.close();
  expect(desk.errors).toEqual([]);
});
afterAll(() => Promise.all([browser.close(), product.close(), aliyun.close(), platforms.close()]));

async function expectOnPhone(route, ...texts) {
  const phone = await openPhone(browser, site);
  await phone.open(route);
  for (const text of texts) await phone.waitFor(text);
  await phone.close();
}

async function saveAndReload() {
  await desk.press('保存');
  await desk.waitFor('已保存');
  await page.reload();
}

const writeBody = (text) => page.locator('[contenteditable=true]').fill(text);

test('the registrations that staff enter are shown in the app', async () => {
  await desk.open('/settings');
  await page.getByLabel('营业执照').fill('TEST0001');
  await page.getByLabel('ICP 备案号').fill('测ICP备1号');
  await page.getByLabel('公安备案号').fill('测公网安备2号');
  await page.getByLabel('信任的网站').fill('https://example.com/news');
  await saveAndReload();
  await page.getByText('example.com', { exact: true }).waitFor();
  await expectOnPhone('/pages/my/index', '营业执照：TEST0001', '测ICP备1号', '测公网安备2号');
});

test('a feature stays switched off on one platform', async () => {
  await desk.open('/settings/features');
  await page.getByRole('switch', { name: '微信小程序的社区' }).click();
  await desk.waitFor('已保存');
  await page.reload();
  expect(await page.getByRole('switch', { name: '微信小程序的社区' }).isChecked()).toBe(false);
  expect(await page.getByRole('switch', { name: '手机网页的社区' }).isChecked()).toBe(true);
});

test('a test names the wrong signature, and passes once that alone is corrected', async () => {
  async function saveAndTest() {
    await desk.press('保存');
    await desk.press('测试');
    await page.getByLabel('接收测试短信的手机号').fill(OWNER.account);
    await desk.press('开始测试');
  }
  await desk.open('/providers');
  await page.getByLabel('AccessKey ID').fill(ALIYUN_ACCOUNT.accessKeyId);
  await page.getByLabel('AccessKey Secret').fill(ALIYUN_ACCOUNT.accessKeySecret);
  await page.getByLabel('短信签名').fill('写错的签名');
  await page.getByLabel('模板编号').fill(ALIYUN_ACCOUNT.templateCode);
  await saveAndTest();
  await desk.waitFor('短信签名不存在或还没通过审核');
  await desk.screenshot('console/provider-test');
  await desk.press('关闭');

  expect(await page.getByLabel('AccessKey Secret').inputValue()).toBe('');
  await page.getByLabel('短信签名').fill(ALIYUN_ACCOUNT.signName);
  await saveAndTest();
  await desk.waitFor('测试通过');
  await desk.waitFor(aliyun.lastCodeFor(OWNER.account));
});

test('a mini-program’s keys are saved, tested and never shown again', async () => {
  const card = page.getByRole('tabpanel');
  await desk.open('/providers');
  await page.getByRole('tab', { name: '微信小程序' }).click();
  await desk.waitFor(`${site.origin}/api/platforms/`);
  await desk.screenshot('console/provider-wechat');

  await page.getByRole('tab', { name: '抖音小程序' }).click();
  await card.getByLabel('AppID').fill(DOUYIN_MINI.appId);
  await card.getByLabel('AppSecret').fill(DOUYIN_MINI.appSecret);
  await card.getByLabel('应用私钥').fill(DOUYIN_MINI.privateKey);
  await desk.press('保存');
  await desk.waitFor('已配置');
  await desk.press('测试');
  await desk.press('开始测试');
  await desk.waitFor('私钥格式正确');
  await desk.screenshot('console/provider-douyin');
  expect(await card.getByLabel('应用私钥').inputValue()).toBe('');
});

test('a reviewed agreement replaces the template', async () => {
  await desk.open('/agreements');
  await page.getByRole('link', { name: '审阅' }).first().click();
  await writeBody('本校的服务条款。');
  await desk.press('保存草稿');
  await desk.press('发布新版本');
  await page.getByLabel('修改说明').fill('换成本校的条款');
  await desk.press('发布');
  await page.getByRole('cell', { name: '换成本校的条款' }).waitFor();
  await expectOnPhone('/argement', '本校的服务条款。');
});

test('an option is added and another retired', async () => {
  await desk.open('/settings/dictionaries');
  await page.getByRole('switch', { name: '启用公开课' }).click();
  const classTypes = page.locator('form').first();
  await classTypes.getByRole('button', { name: '添加选项' }).click();
  await classTypes.getByLabel('第 6 个选项的名称').fill('周末班');
  await classTypes.getByRole('button', { name: '保存' }).click();
  await desk.waitFor('已保存');
  await page.reload();
  expect(await page.getByRole('switch', { name: '启用周末班' }).isChecked()).toBe(true);
  expect(await page.getByRole('switch', { name: '启用公开课' }).isChecked()).toBe(false);
});

test('hot words reach the search page', async () => {
  await desk.open('/hot-words');
  for (const [index, word] of ['税法', '审计'].entries()) {
    await desk.press('添加热词');
    await page.getByRole('textbox', { name: `第 ${index + 1} 个热词` }).fill(word);
  }
  await saveAndReload();
  expect(await page.getByRole('textbox', { name: '第 2 个热词' }).inputValue()).toBe('审计');
  await expectOnPhone('/pages-index/pages-search-index/pages-search-index', '税法', '审计');
});

test('an announcement is written, published, pinned and taken down', async () => {
  await desk.open('/announcements');
  await desk.press('新建公告');
  await page.getByLabel('标题', { exact: true }).and(page.locator('input')).fill('放假通知');
  await writeBody('元旦停课一天。');
  await desk.press('保存草稿');
  await desk.press('发布');
  await desk.press('确认发布');
  await desk.waitFor('已发布');
  await expectOnPhone('/pages-extra/announcement/list', '放假通知', '元旦停课一天。');

  await desk.press('返回');
  await desk.press('置顶');
  await desk.waitFor('取消置顶');
  await desk.press('撤下');
  await page.getByRole('dialog').getByRole('button', { name: '撤下' }).click();
  await desk.waitFor('已撤下');
});
