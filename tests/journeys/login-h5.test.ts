import fs from 'node:fs';
import path from 'node:path';
import { launchChromium, openPhone } from '@tests/support/browser';
import { DEMO, newLearner, startProduct } from '@tests/support/product';
import { ALIYUN_ACCOUNT, startAliyunSms } from '@tests/support/stand-ins/aliyun-sms';

const LOGIN = '/platforms/h5/login/login';
const MY = '/pages/my/index';

let aliyun, product, browser, phone;

beforeAll(async () => {
  aliyun = await startAliyunSms();
  product = await startProduct({ settings: { ALIYUN_SMS_ENDPOINT: aliyun.endpoint } });
  browser = await launchChromium();
}, 180_000);
afterEach(() => phone.close());
afterAll(() => Promise.all([browser.close(), product.close(), aliyun.close()]));

const demo = () => ({ origin: product.origin, school: 'demo' });
const submit = () => phone.page.getByRole('button', { name: '登录', exact: true }).click();

async function cli(args, settings?) {
  expect(await product.cli(args, settings)).toMatchObject({ exitCode: 0, stderr: '' });
}

async function publish(type, note) {
  const file = path.join(product.dataDir, 'agreement.html');
  fs.writeFileSync(file, '<h3>一、保存期限</h3><p>学习记录保存三年。</p>');
  await cli(['agreement', 'publish', file, '--school', 'demo', '--type', type, '--note', note]);
}

async function askForCode(number) {
  await phone.input('请输入手机号', number);
  await phone.tap('获取验证码');
}

test('a visitor signs up in the dialog, reads an agreement on the way, and later logs out', async () => {
  phone = await openPhone(browser, demo());
  await phone.open(MY);
  await phone.tap('立即登录');
  await askForCode('13611112222');
  await phone.tap('填入');
  await phone.tap('《隐私政策》');
  await phone.waitFor('我们收集的信息');
  await phone.screenshot('login/agreement');
  await phone.page.goBack();
  await phone.page.getByRole('checkbox').click();
  await phone.screenshot('login/dialog');
  await submit();
  await phone.waitFor(/学号 \d{6}/);

  await phone.page.reload();
  // A socket that is still opening at the logout is refused, which the browser reports.
  await (await phone.page.waitForEvent('websocket')).waitForEvent('framereceived');
  await phone.waitFor('136****2222');
  await phone.screenshot('login/profile');
  const cookies = await phone.context.cookies();
  const refresh = cookies.find(({ name }) => name.startsWith('refresh_'));
  expect(refresh.httpOnly).toBe(true);
  expect(await phone.page.evaluate(() => JSON.stringify(localStorage))).not.toContain(
    refresh.value,
  );

  await phone.tap('退出登录');
  await phone.tap('退出');
  await phone.waitFor('未登录');
  expect(await phone.context.cookies()).not.toContainEqual(refresh);
  expect([...phone.errors, ...phone.failedCalls]).toEqual([]);
});

test('a keyboard alone logs in by password, and the page returns to its redirect', async () => {
  phone = await openPhone(browser, demo());
  await phone.open(LOGIN, { redirect: MY });
  await phone.waitFor('《隐私政策》');
  await phone.screenshot('login/page');
  const { keyboard } = phone.page;
  await phone.page.getByRole('tab', { name: '密码登录' }).press('Enter');
  await phone.page.getByRole('checkbox').press('Space');
  await phone.page.getByRole('textbox', { name: '手机号' }).focus();
  await keyboard.type(DEMO.learner);
  await keyboard.press('Tab');
  await keyboard.type(DEMO.password);
  await phone.screenshot('login/password');
  await keyboard.press('Enter');

  await phone.waitFor('138****0001');
  expect([...phone.errors, ...phone.failedCalls]).toEqual([]);
});

test('a real school’s code comes from Aliyun, and unused codes bring up the image', async () => {
  const { accessKeyId, accessKeySecret, signName, templateCode } = ALIYUN_ACCOUNT;
  await cli(['school', 'create', 'real', '--name', '测试网校', '--admin-phone', '13900000000']);
  await cli(
    [
      ...['sms', 'set', '--school', 'real', '--daily-budget', '10'],
      ...['--access-key-id', accessKeyId, '--sign-name', signName, '--template-code', templateCode],
    ],
    { ALIYUN_ACCESS_KEY_SECRET: accessKeySecret },
  );
  phone = await openPhone(browser, { origin: product.origin, school: 'real' });
  await phone.open(LOGIN, { redirect: MY });
  await askForCode('13633334444');
  await phone.waitFor('秒后重发');

  await askForCode('13655556666');
  await phone.input('请输入图中数字', '1111');
  await phone.tap('获取验证码');
  await phone.waitFor('图形验证码不正确');
  const image = phone.page.getByRole('button', { name: '换一张图片' }).locator('img');
  expect(await image.evaluate((img) => img.decode().then(() => img.naturalWidth))).toBe(240);
  await phone.screenshot('login/image-code');
  expect(aliyun.messages).toHaveLength(1);

  await phone.input('请输入手机号', '13633334444');
  await phone.input('请输入验证码', aliyun.lastCodeFor('13633334444'));
  await phone.page.getByRole('checkbox').click();
  await submit();
  await phone.waitFor('学员4444');
  expect(phone.errors).toEqual([]);
});

test('a changed agreement is put to a learner until they accept it', async () => {
  phone = await openPhone(browser, demo(), { account: await newLearner(demo()) });
  await publish('user', '明确了课程有效期');
  await publish('privacy', '补充了保存期限');
  await phone.open(MY);
  await phone.waitFor('补充了保存期限');
  await phone.screenshot('login/agreement-changes');

  await phone.tap('《隐私政策》');
  await phone.waitFor('学习记录保存三年');
  await phone.screenshot('login/agreement-changed');
  await phone.tap('同意并继续');
  await phone.waitFor('明确了课程有效期');
  expect(await phone.shown('补充了保存期限').count()).toBe(0);
  await phone.tap('同意并继续');
  await phone.shown('协议已更新').waitFor({ state: 'hidden' });

  const check = phone.page.waitForResponse(/CheckAgreement/);
  await phone.page.reload();
  expect((await (await check).json()).data).toEqual([]);
  expect([...phone.errors, ...phone.failedCalls]).toEqual([]);
});
