import { launchChromium, openConsole, openPhone } from '@tests/support/browser';
import { launchMiniProgram, MINI_PROGRAMS } from '@tests/support/mini-program';
import { call, DEMO, logIn, logInBy, newLearner, startProduct } from '@tests/support/product';

const SERVE = '/pages-activity/test-student-serve/test-student-serve';
const PHONE = '13911112222';

let product, browser;
beforeAll(async () => {
  [product, browser] = await Promise.all([startProduct(), launchChromium()]);
});
afterAll(() => Promise.all([browser.close(), product.close()]));

async function tapAll(phone, ...texts) {
  for (const text of texts) await phone.tap(text);
}

test.each(MINI_PROGRAMS)(
  '%s measures from a place picked on its map, and opens the way',
  async (target) => {
    const hotel = { name: '演示酒店', address: '', longitude: '116.3', latitude: '39.98' };
    const handlers = { chooseLocation: () => hotel, openLocation: () => undefined };
    const app = await launchMiniProgram(target, product, { handlers });
    await app.open('/pages-activity/exam-room-list/exam-room-list');
    await app.waitFor('选择后按距离排序');
    await app.tap('从哪里出发');
    await app.waitFor('演示酒店');
    await app.waitFor('公里');
    await app.tap('海淀区演示路');
    await app.waitFor('直线距离');
    await app.tap('导航去这里');
    expect(app.callsTo('openLocation')).toMatchObject([{ longitude: expect.closeTo(116.3, 0) }]);
    expect([...app.errors, ...app.failedCalls]).toEqual([]);
    await app.close();
  },
);

const askCode = (token) =>
  call(product, 'POST /api/consumer-uc/User/SendVerificationCodeByPhone', {
    token,
    query: { phone: PHONE },
  });

test('staff import sites from a sheet, and write an article', async () => {
  const staff = await openConsole(browser, product);
  await staff.open('/exam-sites');
  await staff.press('导入');
  const buffer = Buffer.from('考点名称,城市,地址\n杭州测试考点,杭州,测试路\n坏的,海淀,某路');
  await staff.page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
  await staff.waitFor('新增 1 条，更新 0 条，1 行有问题');
  await staff.screenshot('journey/site-import');
  for (const path of [
    '/articles',
    '/collections',
    '/examinations',
    '/exam-sites',
    '/candidate-services',
    '/materials',
  ]) {
    await staff.open(path);
    await staff.page.getByRole('button', { name: '编辑' }).first().click();
    await staff.page.getByRole('dialog').getByLabel('名称').first().fill(`改过的${path}`);
    await staff.screenshot(`journey/editing-${path.slice(1)}`);
    await staff.page
      .getByRole('dialog')
      .getByRole('button', { name: /保\s*存/ })
      .click();
    await staff.page.getByRole('row', { name: `改过的${path}` }).waitFor();
  }
  await staff.close();
});

test('a visitor claims a shared service, gets friends’ help, subscribes, finds a site and is reminded', async () => {
  const referrer = await logIn(product, DEMO.learner);
  const asReferrer = (name, query = {}) => call(product, name, { token: referrer.token, query });
  const [{ id }] = (await asReferrer('GET /api/consumer-uc/ExamineeDetail/GetCandidateServiceList'))
    .items;
  const phone = await openPhone(browser, product);
  await phone.open(`${SERVE}-details`, { id, shareID: referrer.userId });
  await phone.waitFor('领取考生服务');
  await phone.screenshot('journey/claim');
  await phone.tap('立即领取');
  await phone.input('请输入手机号', PHONE);
  await phone.tap('我已阅读并同意');
  const sent = phone.page.waitForResponse(/SendVerificationCodeByPhone/);
  await phone.tap('获取验证码');
  await phone.input('请输入验证码', (await (await sent).json()).data.sandboxCode);
  await phone.tap('登录');
  await phone.waitFor('领取成功');
  expect(
    await asReferrer('GET /api/consumer-uc/ExamineeDetail/report_code_by_referrer', { id }),
  ).toEqual({ count: 1 });

  await phone.tap('写评论');
  await phone.input('评论内容', '谢谢整理');
  await phone.tap('发布');
  await phone.waitFor('删除');
  await phone.screenshot('journey/remarks');
  await tapAll(phone, '待解锁', '请 2 位好友助力');
  await phone.waitFor('还差 2 位好友');
  for (const left of ['还差 1 位好友', '已经解锁']) {
    const friend = await openPhone(browser, product, { account: await newLearner(product) });
    await friend.page.goto(phone.page.url());
    await friend.tap('帮忙助力');
    await friend.waitFor(left);
    await friend.close();
  }
  await phone.page.reload();
  await phone.tap('去看资料');
  await phone.tap('打开');
  await phone.page.getByRole('img', { name: '第 1 页' }).waitFor();

  await phone.open(SERVE);
  await tapAll(phone, '90 天', '订阅提醒（0 人已订阅）');
  await phone.waitFor('取消订阅（1 人已订阅）');
  await tapAll(phone, '查考点', '选择城市');
  await phone.input('城市名或拼音，如 sz', 'bj');
  await phone.tap('北京市');
  await phone.page.context().grantPermissions(['geolocation']);
  await phone.page.context().setGeolocation({ longitude: 116.32, latitude: 39.98 });
  await tapAll(phone, '从哪里出发', '使用当前位置');
  await phone.waitFor('公里');
  await phone.screenshot('journey/nearest-site');
  await phone.page.getByText('公里').filter({ visible: true }).first().click();
  await phone.waitFor('直线距离 0.9 公里');
  await phone.tap('导航去这里');
  await phone.waitFor('高德地图');
  await phone.close();

  const { examOn } = await asReferrer(
    'GET /api/consumer-oc/Examination/GetFirstExaminationBySubjectId',
  );
  await product.restart({ laterByMs: Date.parse(`${examOn}T06:30+08:00`) - Date.now() });
  const { sandboxCode: code } = await askCode((await logIn(product, DEMO.learner)).token);
  const { token } = await logInBy(product, 'RegisterAndLoginByPhone', { phone: PHONE, code });
  const newest = async () =>
    (await call(product, 'GET /api/consumer-uc/Notice/GetList', { token })).items[0].title;
  while ((await newest()) === '资料已解锁')
    await new Promise((resolve) => setTimeout(resolve, 500));
  expect(await newest()).toBe('今天考试，带好证件');
}, 180_000);
