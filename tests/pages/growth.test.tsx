import DetailsPage from '@app/pages-course/pages-marketing-live-details/pages-marketing-live-details';
import RoomPage from '@app/pages-course/pages-marketing-live/pages-marketing-live';
import LotteryPage from '@app/pages-course/pages-lottery/pages-lottery';
import ApplicationPage from '@app/pages-my/extension-product/extension-audit';
import CardPage from '@app/pages-service/smart-user-card/smart-user-card';
import TransferPage from '@app/pages/transferPage/transferPage';
import {
  call,
  DEMO,
  mountPage,
  sharedLogin,
  sharedServer,
  tourStopOf,
  waitFor,
} from '@tests/support/pages';
import { hasLeft, idOf, newVisitor } from '@tests/support/pages/visitor';

const LIVE = '/api/consumer-oc/MarketingLive';

test('a live is reserved, and its likes are sent as one total', async () => {
  const visitor = await newVisitor();
  const marketingId = new URLSearchParams(tourStopOf(DetailsPage).query).get('marketingId');
  const details = await visitor.open(DetailsPage, { marketingId });
  await details.tap('预约');
  await details.waitFor('取消预约');
  const room = await visitor.open(RoomPage, { marketingId });
  await room.tap('赞 0');
  await room.tap('赞 1');
  await visitor.expectOf(
    `GET ${LIVE}/GetMarketingLiveBasicsData`,
    { id: marketingId },
    { isReserved: true, myLikeCount: 2 },
  );
});

test('a task is taken up and then leads to where it is done', async () => {
  const page = await (await newVisitor()).open(LotteryPage, { id: idOf(LotteryPage) });
  await page.waitFor('每日签到');
  page.fireEvent.click(page.getAllByText('领任务')[0]);
  await page.tap('去完成');
  expect(page.navigations).toMatchObject([{ url: '/pages-my/sign-in/sign-in' }]);
});

test('an application that does not meet the condition says why, and keeps what was typed', async () => {
  const page = await (await newVisitor()).open(ApplicationPage);
  await page.waitFor('购买任一指定商品后就可以加入');
  await page.input('真实姓名', '测试');
  await page.tap('提交申请');
  await page.waitFor('请简单介绍一下');
});

test('a plan’s outside link sends a guest to log in, and records a learner before opening', async () => {
  const { token } = await sharedLogin(DEMO.owner);
  const target = { objectType: 8, objectId: 'https://example.com/' };
  const body = { title: '外链', isOn: true, version: 1, target };
  const { id: rpId } = await call(sharedServer, 'POST /api/admin/referral-plans', { token, body });
  const asGuest = await mountPage(TransferPage, { query: { rpId } });
  await hasLeft(asGuest);
  expect(asGuest.navigations[0].url).toMatch(/login\?productType=6&route=.*activityType=8&rpId=/);

  const asLearner = await (await newVisitor()).open(TransferPage, { rpId });
  await hasLeft(asLearner);
  expect(asLearner.navigations[0].url).toContain('/pages/third-party/third-party');
});

test('a staff member shows their plan’s code from their own card', async () => {
  const { token } = await sharedLogin(DEMO.owner);
  const id = idOf(CardPage);
  const target = { objectType: 8, objectId: 'https://example.com/' };
  const body = { title: '面对面', isOn: true, version: 1, target, staffIds: [id] };
  await call(sharedServer, 'POST /api/admin/referral-plans', { token, body });
  const { phone } = await call(sharedServer, `GET /api/admin/learners/${id}`, { token });
  const page = await mountPage(CardPage, { query: { id }, account: phone });
  await page.tap('我的推荐码');
  await waitFor(() =>
    expect(page.getByAltText('二维码').getAttribute('src')).toMatch(/^data:image/),
  );
});
