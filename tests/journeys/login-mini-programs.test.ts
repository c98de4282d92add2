import fs from 'node:fs';
import path from 'node:path';
import { launchMiniProgram, MINI_PROGRAMS } from '@tests/support/mini-program';
import { DEMO, newLearner, startProduct } from '@tests/support/product';

const MY = '/pages/my/index';
const NEW_PHONES = { weapp: '13611110001', tt: '13611110002' };

let product, app;

beforeAll(async () => {
  product = await startProduct();
  const file = path.join(product.dataDir, 'agreement.html');
  fs.writeFileSync(file, '<p>学习记录保存三年。</p>');
  await product.cli(['agreement', 'publish', file, '--school', 'demo', '--type', 'privacy']);
}, 180_000);
afterEach(() => app.close());
afterAll(() => product.close());

describe.each(MINI_PROGRAMS)('%s', (name) => {
  afterEach(() => expect([...app.errors, ...app.failedCalls]).toEqual([]));

  test('a visitor signs up in the dialog, and a restart neither logs out nor asks again', async () => {
    app = await launchMiniProgram(name, product);
    await app.open(MY);
    await app.tap('立即登录');
    await app.input('请输入手机号', NEW_PHONES[name]);
    await app.tap('获取验证码');
    await app.tap('填入');
    await app.tap('我已阅读并同意');
    await app.tap('登录');
    await app.waitFor('学号');
    expect(app.text()).not.toContain('协议已更新');

    app = app.restart();
    await app.open(MY);
    await app.waitFor(`136****${NEW_PHONES[name].slice(-4)}`);
    expect(app.text()).not.toContain('协议已更新');
  });

  test('the login page takes a password and leaves for its redirect', async () => {
    app = await launchMiniProgram(name, product);
    await app.open('/pages-login/login/login', { redirect: MY });
    await app.tap('密码登录');
    await app.input('请输入手机号', DEMO.learner);
    await app.input('请输入密码', DEMO.password);
    await app.tap('我已阅读并同意');
    await app.tap('登录');
    await app.waitFor('138****0001');
    expect(app.stack()).toEqual(['pages/my/index']);
  });

  test('a learner who declines a changed agreement is logged out', async () => {
    app = await launchMiniProgram(name, product, { account: await newLearner(product) });
    await app.open(MY);
    await app.waitFor('协议已更新');
    await app.tap('不同意');
    await app.waitFor('未登录');
    expect(app.storage.refreshToken).toBeUndefined();
  });
});
