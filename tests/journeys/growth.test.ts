import jsQR from 'jsqr';
import sharp from 'sharp';
import { launchChromium, openConsole, openPhone } from '@tests/support/browser';
import { call, DEMO, logIn, newLearner, startProduct } from '@tests/support/product';
import { orderProduct, payInSandbox } from '@tests/support/product/ordering';

const DAY_MS = 86_400_000;
const PROMOTER = '13800000004';
const REWARDS = '/pages-my/extension-product/accumulative-award';

let product, browser, staff;
beforeAll(async () => {
  [product, browser] = await Promise.all([startProduct(), launchChromium()]);
  staff = await openConsole(browser, product);
});
afterAll(() => Promise.all([browser.close(), product.close()]));

const asOwner = async (name, parts = {}) =>
  call(product, name, { token: (await logIn(product, DEMO.owner)).token, ...parts });

async function tapAll(phone, ...texts) {
  for (const text of texts) await phone.tap(text);
}

async function choose(label, option) {
  await staff.page.getByLabel(label, { exact: true }).last().click();
  await staff.page.locator('.ant-select-dropdown:visible').getByText(option).last().click();
}

async function save(name) {
  await staff.screenshot(`journey/${name}`);
  await staff.press('保存');
  await staff.page.getByRole('dialog').waitFor({ state: 'detached' });
}

const edit = async (path, name) => {
  await staff.open(path);
  await staff.page.getByRole('row', { name }).getByRole('button', { name: '编辑' }).click();
};

test('staff build a form and a pop-up; a guest goes from one to the other and becomes a lead', async () => {
  await staff.open('/forms');
  await staff.press('新建表单');
  await staff.page.getByLabel('名称').fill('试听登记');
  await staff.press('添加内容');
  await choose('类型', '单选');
  await staff.page.getByLabel('问题').last().fill('想考什么');
  await staff.page.getByLabel('选项（每行一个）').fill('初级\n中级');
  await save('form-builder');
  await edit('/poster-templates', '深蓝');
  await save('poster-editor');

  await edit('/adverts', '首页弹窗');
  await choose('点击后打开', '表单');
  await choose('要打开的表单', '试听登记');
  await staff.page.getByLabel('启用').click();
  await save('advert');

  const phone = await openPhone(browser, product);
  await phone.open('/pages/index/index');
  await phone.waitFor('广告');
  await phone.screenshot('journey/pop-up');
  await phone.page.getByRole('link', { name: '首页弹窗' }).click();
  await phone.tap('提交');
  await phone.waitFor('这一项必须填写');
  await phone.page.getByLabel('姓名').fill('测试访客');
  await phone.page.getByLabel('手机号').fill('13912345678');
  await tapAll(phone, '中级', '提交');
  await phone.waitFor('回到首页');
  await phone.close();

  await edit('/adverts', '首页弹窗');
  await staff.page.getByLabel('启用').click();
  await save('advert');
  await staff.open('/leads');
  await staff.page.getByRole('row', { name: /测试访客.*试听登记/ }).waitFor();
});

test('the host pushes a coupon and a product; a viewer buys, is still in the room, wins and claims', async () => {
  await edit('/lotteries', '开学幸运转盘');
  for (let time = 0; time < 2; time++) await staff.press('移除奖品 1');
  await staff.page.getByLabel('中奖率').fill('100');
  await save('lottery-editor');
  const show = (await asOwner('GET /api/admin/marketing-lives')).items[0];
  const body = { ...show, streamUrl: `${product.origin}/stand-in.m3u8` };
  await asOwner(`PUT /api/admin/marketing-lives/${show.id}`, { body });
  const { shelf } = await asOwner(`GET /api/admin/marketing-lives/${show.id}`);
  const [course, coupon, lottery] = shelf;

  const phone = await openPhone(browser, product, { account: await newLearner(product) });
  await phone.open('/pages-course/pages-marketing-live-details/pages-marketing-live-details', {
    marketingId: show.id,
  });
  await phone.tap('进入直播间');
  await staff.open(`/marketing-lives/${show.id}`);
  await staff.press('开始直播');
  await staff.page.getByRole('dialog').getByRole('button').last().click();
  await staff.press(`推送${coupon.title}`);
  await phone.page.getByRole('button', { name: `领取${coupon.title}` }).click();
  await phone.waitFor('已领取');
  await staff.press(`推送${course.title}`);
  await phone.waitFor('马上买');
  await phone.screenshot('journey/marketing-room');
  await tapAll(phone, '马上买', '提交订单', '同意');
  await phone.page.getByRole('button', { name: /支付 ¥/ }).click();
  await phone.tap('模拟支付成功');
  await phone.waitFor('开始学习');
  await phone.page.getByRole('button', { name: '返回' }).filter({ visible: true }).click();
  await phone.waitFor('已拥有');
  const friend = await newLearner(product);
  await call(product, 'POST /api/consumer-uc/LiveInteract/AfterAdmissionSendMsg', {
    token: friend.token,
    body: { roomId: show.id },
  });
  await payInSandbox(product, friend, await orderProduct(product, friend, course.id));
  await phone.waitFor(`刚刚购买了${course.title}`);
  await phone.tap('好物');
  await phone.waitFor('最近购买');
  await phone.page.getByRole('button', { name: '关闭' }).filter({ visible: true }).click();

  await staff.press(`推送${lottery.title}`);
  await staff.screenshot('journey/marketing-desk');
  await tapAll(phone, '去抽奖', '抽奖（还有 3 次）');
  await phone.waitFor('中奖了');
  await phone.screenshot('journey/won');
  await tapAll(phone, '去领取', '确认领取', '查看钱包');
  await phone.close();
});

async function decodePoster(promoter) {
  await promoter.open('/pages-my/extension-product/extension-product');
  await promoter.page
    .getByRole('button', { name: /^生成海报：中级会计实务/ })
    .first()
    .click();
  const source = await promoter.page.getByRole('img', { name: '海报' }).getAttribute('src');
  const poster = sharp(
    await (await promoter.page.request.get(new URL(source, product.origin).href)).body(),
  );
  await poster.clone().toFile('.screenshots/journey/poster.jpg');
  const { data, info } = await poster.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height).data;
}

async function signUpAndPay(link, phoneNumber) {
  const phone = await openPhone(browser, product);
  await phone.page.goto(link);
  await phone.tap('原价购买');
  await phone.input('请输入手机号', phoneNumber);
  await phone.tap('我已阅读并同意');
  const sent = phone.page.waitForResponse(/SendVerificationCodeByPhone/);
  await phone.tap('获取验证码');
  await phone.input('请输入验证码', (await (await sent).json()).data.sandboxCode);
  await phone.tap('登录');
  const placed = phone.page.waitForResponse(/Order\/Create/);
  await tapAll(phone, '提交订单', '同意');
  const { id } = (await (await placed).json()).data;
  await phone.page.getByRole('button', { name: /支付 ¥/ }).click();
  await phone.tap('模拟支付成功');
  await phone.waitFor('开始学习');
  await phone.close();
  return id;
}

test('a poster brings two buyers; one commission is reversed, and the other settles and is withdrawn', async () => {
  const promoter = await openPhone(browser, product, { account: PROMOTER });
  const link = await decodePoster(promoter);
  const id = await signUpAndPay(link, '13911110001');
  await signUpAndPay(link, '13911110002');

  const order = await asOwner(`GET /api/admin/orders/${id}`);
  const items = order.items.map((item) => ({
    itemId: item.id,
    amountFen: item.totalFen,
    revokes: true,
  }));
  const settings = await asOwner('GET /api/admin/after-sale-settings');
  await asOwner('PUT /api/admin/after-sale-settings', { body: { ...settings, steps: [] } });
  await asOwner(`POST /api/admin/orders/${id}/refund`, {
    body: { items, note: '测试' },
  });
  await promoter.page.waitForTimeout(2000);
  await promoter.open(REWARDS);
  await promoter.waitFor('已撤回');
  await promoter.waitFor('待结算');
  await promoter.close();

  await product.restart({ laterByMs: (settings.windowDays + 1) * DAY_MS });
  let { token } = await logIn(product, PROMOTER);
  const send = (name, parts = {}) => call(product, name, { token, ...parts });
  const earnings = () => send('GET /api/consumer-uc/PromotersApp/GetMyEarnings');
  while ((await earnings()).pendingFen > 0)
    await new Promise((resolve) => setTimeout(resolve, 500));
  const rewards = await send('GET /api/consumer-uc/PromotersApp/GetPromotionRewardPageList');
  const amountFen = order.items[0].totalFen / 10;
  expect(rewards.items.slice(0, 2)).toMatchObject([
    { state: 'settled', amountFen },
    { state: 'reversed', amountFen: 0 },
  ]);

  const PURSE = '/api/consumer-uc/PurseApp';
  const codeFor = async (purpose) =>
    (
      await send('POST /api/consumer-uc/User/SendVerificationCodeByPhone', {
        query: { phone: PROMOTER, purpose },
      })
    ).sandboxCode;
  const payee = {
    payeeAccount: PROMOTER,
    payeeName: '测试',
    code: await codeFor('payout-account'),
  };
  await send(`PUT ${PURSE}/UpdateAlipayAccount`, { body: payee });
  // Past the wait between two codes.
  await product.restart({ laterByMs: (settings.windowDays + 5) * DAY_MS });
  ({ token } = await logIn(product, PROMOTER));
  const code = await codeFor('withdrawal');
  const { feeFen } = await send(`GET ${PURSE}/QuoteWithdrawal`, { query: { amountFen } });
  const request = { key: 'commission', amountFen, expectedFeeFen: feeFen, code };
  const withdrawal = await send(`POST ${PURSE}/BalanceWithdrawal`, { body: request });
  await asOwner(`POST /api/admin/withdrawals/${withdrawal.id}/approve`);
  expect(await send(`GET ${PURSE}/GetWithdrawal`, { query: withdrawal })).toMatchObject({
    amountFen,
    state: 'paid',
  });
}, 180_000);
