import { launchChromium, openConsole, openPhone } from '@tests/support/browser';
import { launchMiniProgram, MINI_PROGRAMS } from '@tests/support/mini-program';
import { call, DEMO, logIn, startProduct } from '@tests/support/product';

let product, browser;

beforeAll(async () => {
  [product, browser] = await Promise.all([startProduct(), launchChromium()]);
}, 180_000);
afterAll(() => Promise.all([browser.close(), product.close()]));

test('a notice sent from the console raises the badge on an open phone, and is read there', async () => {
  const phone = await openPhone(browser, product, { account: DEMO.learner });
  await phone.open('/pages/my/index');
  // The badge adds up notices and chats, which arrive separately.
  await phone.page.waitForLoadState('networkidle');
  const badge = await phone.page
    .getByLabel(/^\d+ 条未读$/)
    .first()
    .getAttribute('aria-label');
  const unreadCount = parseInt(badge);

  const desk = await openConsole(browser, product);
  await desk.open('/notices');
  await desk.press('发送通知');
  await desk.page.getByText('带某个标签的学员').click();
  await desk.page.getByLabel('学员标签').click();
  await desk.page.getByTitle('待回访').click();
  await desk.page.getByLabel('标题').fill('周六停课');
  await desk.page.getByLabel('内容').fill('周六的课改到周日上午。');
  await desk.press('发送');
  await desk.page.getByRole('row', { name: /周六停课.*待回访.*已发送/ }).waitFor();

  await phone.page.getByLabel(`${unreadCount + 1} 条未读`).click();
  await phone.tap('学校通知');
  const read = phone.page.waitForResponse(/Notice\/\w*Read/);
  await phone.tap('周六的课改到周日上午。');
  await read;
  await phone.open('/pages/my/index');
  await phone.page.getByLabel(`${unreadCount} 条未读`).click();
  await phone.tap('学校通知');
  await phone.tap('请阅读《隐私政策》');
  await phone.waitFor('第 1 版');
  await Promise.all([phone.close(), desk.close()]);
  expect([...phone.errors, ...desk.errors]).toEqual([]);
});

test('staff register a template, and are told which field is wrong', async () => {
  const desk = await openConsole(browser, product);
  await desk.open('/message-templates');
  await desk.press('添加模板');
  await desk.page.getByLabel('模板 ID').fill('from-the-console');
  await desk.page.getByLabel('字段 1 的名称').fill('课程名称');
  await desk.press('保存');
  await desk.waitFor('例如 thing1');
  await desk.page.getByLabel('字段 1 的名称').fill('thing1');
  await desk.press('保存');
  await desk.waitFor('thing1：{标题}');
  await desk.close();
});

test.each(MINI_PROGRAMS)(
  '%s counts an accepted prompt, and explains a refused one',
  async (platform) => {
    const { token } = await logIn(product, DEMO.owner);
    const fields = [{ key: 'thing1', value: '{标题}' }];
    const body = { pushId: '1-1', platform, templateId: 'agreements', fields };
    await call(product, 'POST /api/admin/message-templates', { token, body });

    let answer;
    const handlers = {
      requestSubscribeMessage() {
        if (answer === 'main switch off') throw new Error('The main switch is switched off');
        return { agreements: answer };
      },
      getSetting: () => ({ subscriptionsSetting: { mainSwitch: false } }),
      openSetting: () => ({}),
    };
    const app = await launchMiniProgram(platform, product, { account: DEMO.teacher, handlers });
    try {
      await app.open('/pages-my/my-message/system-messages/index');
      for (answer of ['reject', 'main switch off', 'ban', 'accept']) await app.tap('订阅提醒');
      await app.waitFor('还可提醒：协议更新 1 次');

      const offer = { content: '消息订阅未开启，无法订阅', confirmText: '去开启' };
      expect(app.callsTo('showModal')).toMatchObject([offer, offer]);
      expect(app.callsTo('openSetting')).toHaveLength(2);
      expect(app.callsTo('showToast')[0].title).toBe('已被禁用，请联系管理员！');
      expect(app.callsTo('requestSubscribeMessage')[0].tmplIds).toContain('agreements');
      expect([...app.errors, ...app.failedCalls]).toEqual([]);
    } finally {
      app.close();
    }
  },
);
