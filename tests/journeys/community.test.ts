import { launchChromium, openConsole, openPhone } from '@tests/support/browser';
import { picture } from '@tests/support/media/fixtures';
import { call, DEMO, newLearner, startProduct } from '@tests/support/product';

const CAMPUS = '/pages/campus/campus';
const CHAT = '/pages-my/my-message/chat-room/index';
const CALLS = '/api/consumer-uc/PcCampusApp';

let product, browser, staff;
beforeAll(async () => {
  [product, browser] = await Promise.all([startProduct(), launchChromium()]);
  staff = await openConsole(browser, product);
});
afterAll(() => Promise.all([browser.close(), product.close()]));

const button = ({ page }, name) =>
  page.getByRole('button', { name, exact: true }).filter({ visible: true }).first();

async function say(phone, text) {
  await phone.input('输入消息', text);
  await phone.tap('发送');
}

test('two learners post, comment, follow and chat, and a moderator removes what is reported', async () => {
  const author = await openPhone(browser, product, { account: await newLearner(product) });
  await author.open(CAMPUS);
  await button(author, '发布动态').click();
  await author.input('记下今天的收获', '我的错题本，私信领取');
  const buffer = await picture(800, 600).jpeg().toBuffer();
  const [chooser] = await Promise.all([
    author.page.waitForEvent('filechooser'),
    author.tap('添加照片'),
  ]);
  await chooser.setFiles(
    ['a.jpg', 'b.jpg'].map((name) => ({ name, mimeType: 'image/jpeg', buffer })),
  );
  await button(author, '查看第 2 张照片').waitFor();
  await author.page.reload();
  await button(author, '发布').click();
  await button(author, '第 2 张照片').waitFor();

  const reader = await openPhone(browser, product, { account: DEMO.learner });
  await reader.open(CAMPUS);
  await reader.tap('我的错题本');
  await reader.tap('写评论');
  await reader.input('友善交流', '整理得真好');
  await button(reader, '发布').click();
  await reader.waitFor('已发布');
  const postUrl = reader.page.url();

  await author.open('/pages-my/my-message/index');
  await author.tap('互动消息');
  await author.tap('演示学员评论了你的动态');
  await author.waitFor('写评论');
  await author.page.getByRole('button', { name: /演示学员 刚刚/ }).click();
  await author.waitFor('粉丝 1');
  await button(author, '关注').click();
  await author.waitFor('粉丝 2');
  await author.tap('私信');
  await say(author, '谢谢你的评论');

  await reader.open('/pages-my/my-message/index');
  await reader.tap('谢谢你的评论');
  await reader.waitFor('谨防');
  await reader.context.setOffline(true);
  await say(reader, '不客气');
  await reader.waitFor('发送失败');
  await reader.context.setOffline(false);
  await author.waitFor('不客气');
  await say(author, '明天见');
  await reader.waitFor('明天见');
  expect(await reader.page.getByText('不客气').filter({ visible: true }).count()).toBe(1);
  await reader.page.screenshot({ path: '.screenshots/journeys/private-chat.png' });

  await reader.page.goto(postUrl);
  await button(reader, '更多操作').click();
  await reader.page.getByRole('dialog').getByText('举报').click();
  await reader.tap('广告或引流');
  await reader.tap('提交举报');
  await reader.waitFor('已收到');

  await staff.open('/reports');
  await staff.page
    .getByRole('row', { name: /我的错题本/ })
    .getByRole('button', { name: '确认违规' })
    .click();
  await staff.press('确认处理');
  await staff.waitFor('已处理');
  await reader.page.goto(postUrl);
  await reader.waitFor('没有找到这个动态');
  await author.open('/pages-my/my-message/system-messages/index');
  await author.waitFor('你的动态已被撤下');
  expect(author.errors).toEqual([]);
  await Promise.all([author.close(), reader.close()]);
}, 120_000);

test('a guest asks, the desk answers, and the conversation follows the login', async () => {
  await staff.open('/support');
  const guest = await openPhone(browser, product);
  await guest.open('/pages/my/index');
  await guest.tap('在线客服');
  await guest.waitFor('请问有什么可以帮你');
  await say(guest, '零基础能学吗');

  await staff.page.getByRole('button', { name: /零基础能学吗/ }).click();
  await staff.press('快捷回复');
  await staff.page.getByRole('menuitem', { name: /我来帮你看一下/ }).click();
  await staff.press('发送');
  await guest.waitFor('我来帮你看一下');
  await guest.page.screenshot({ path: '.screenshots/journeys/support-chat.png' });

  await guest.tap('登录');
  await guest.tap('密码登录');
  await guest.page.getByRole('checkbox').press('Space');
  await guest.input('手机号', DEMO.promoter);
  await guest.input('请输入密码', DEMO.password);
  await guest.page.keyboard.press('Enter');
  await staff.page
    .getByRole('complementary', { name: '学员档案' })
    .getByText('演示推广员')
    .waitFor();
  await staff.page.getByLabel('回复', { exact: true }).fill('能学，从第一章开始');
  await staff.page.keyboard.press('Enter');
  await guest.waitFor('能学，从第一章开始');
  await guest.waitFor('零基础能学吗');
  await staff.page.screenshot({ path: '.screenshots/journeys/support-desk.png' });

  const otherDevice = await openPhone(browser, product, { account: DEMO.promoter });
  await otherDevice.open(CHAT);
  await otherDevice.waitFor('零基础能学吗');
  expect([...guest.errors, ...staff.errors]).toEqual([]);
  await Promise.all([guest.close(), otherDevice.close()]);
}, 120_000);

test('going back to a feed finds the same place, and a refused like rolls back', async () => {
  const { token } = await newLearner(product);
  const post = (text, index) =>
    call(product, `POST ${CALLS}/SendCampusDynamic`, {
      token,
      body: { text, requestKey: `feed-post-${index}` },
    });
  for (let index = 1; index <= 45; index++) await post(`第 ${index} 条`, index);
  const phone = await openPhone(browser, product, { account: DEMO.learner });
  await phone.open(CAMPUS);
  await phone.waitFor('第 45 条');
  const deep = phone.page.getByText('第 3 条', { exact: true }).filter({ visible: true });
  await phone.page.mouse.move(180, 400);
  while ((await deep.count()) === 0) await phone.page.mouse.wheel(0, 500);
  await deep.scrollIntoViewIfNeeded();
  await phone.settle();
  expect(await phone.page.getByText('第 45 条').count()).toBe(0);
  const before = await deep.boundingBox();

  await deep.click();
  await phone.waitFor('写评论');
  await post('后来的', 46);
  await phone.page.route('**/CampusDynamicLike', async (route) => {
    await button(phone, '赞 1').waitFor();
    await route.fulfill({ status: 429, json: { status: 429, msg: '请稍后再试', data: null } });
  });
  await button(phone, '赞').click();
  await phone.waitFor('请稍后再试');
  await button(phone, '赞').waitFor();

  await phone.page.goBack();
  await phone.settle();
  expect((await deep.boundingBox()).y).toBeCloseTo(before.y, 0);
  await phone.close();
}, 120_000);

test('loading older messages does not move the one being read', async () => {
  const account = await newLearner(product);
  const { token } = account;
  const [{ id }] = (await call(product, `GET ${CALLS}/DiscoveryCirclePageList`, { token })).items;
  await call(product, `POST ${CALLS}/JoinCircle`, { token, body: { id } });
  for (let index = 1; index <= 45; index++) {
    const body = { kind: 'circle', id, text: `第 ${index} 句`, requestKey: `sentence-${index}` };
    await call(product, 'POST /api/consumer-msc/PersonalLetter/Send', { token, body });
  }
  const phone = await openPhone(browser, product, { account });
  await phone.open('/pages-campus/pages-chat-room/pages-chat-room', { id });
  const topOf = async (text) => (await phone.page.getByText(text).boundingBox()).y;
  expect(await topOf('第 45 句')).toBeLessThan(600);

  await phone.page.getByText('查看更早的消息').scrollIntoViewIfNeeded();
  const before = await topOf('第 16 句');
  await phone.tap('查看更早的消息');
  await phone.waitFor('以上是更早的消息');
  expect(await topOf('第 16 句')).toBeCloseTo(before, 0);
  await phone.close();
});

test('staff make a circle, answer a work order and word the greeting', async () => {
  await staff.open('/circles');
  await staff.press('新建圈子');
  await staff.page.getByLabel('名称').fill('中级冲刺圈');
  await staff.page.getByLabel('分类').click();
  await staff.page.getByTitle('职场').click();
  await staff.press('保存');
  await staff.page.getByRole('row', { name: /中级冲刺圈 职场/ }).waitFor();

  await staff.open('/work-orders');
  await staff.press('回复');
  await staff.page.getByRole('textbox', { name: '回复' }).fill('已经改进');
  await staff.press('发送回复');
  await staff.press('回复');
  await staff.waitFor('已经改进');

  await staff.open('/support');
  await staff.press('客服设置');
  await staff.page.getByLabel('快捷回复').fill('第一句\n\n第二句');
  await staff.press('保存');
  await staff.waitFor('已保存');
  await staff.page.getByRole('button', { name: /续期/ }).click();
  await staff.press('快捷回复');
  expect(await staff.page.getByRole('menuitem', { name: /第.句/ }).allTextContents()).toEqual([
    '第一句',
    '第二句',
  ]);
});
