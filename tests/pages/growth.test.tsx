import CoursePage from '@app/pages-course/course-details-page/course-details-page';
import DetailsPage from '@app/pages-course/pages-marketing-live-details/pages-marketing-live-details';
import RoomPage from '@app/pages-course/pages-marketing-live/pages-marketing-live';
import LotteryPage from '@app/pages-course/pages-lottery/pages-lottery';
import ClaimPage from '@app/pages-course/pages-marketing-live-prize-claim/pages-marketing-live-prize-claim';
import RewardsPage from '@app/pages-my/extension-product/accumulative-award';
import ApplicationPage from '@app/pages-my/extension-product/extension-audit';
import CustomersPage from '@app/pages-my/extension-product/extension-invite-client';
import InvitePage from '@app/pages-my/invite/invite';
import EventPage from '@app/pages-promotion/event-promotion/event-promotion';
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

const asOwner = async (name, parts = {}) =>
  call(sharedServer, name, { token: (await sharedLogin(DEMO.owner)).token, ...parts });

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

test.each([
  [{ rpId: '00000000-0000-4000-8000-000000000000' }],
  [{ teacherId: '00000000-0000-4000-8000-000000000000' }],
])('an entry with no plan (%o) says so, and confirming goes home', async (query) => {
  const page = await mountPage(TransferPage, { query });
  await page.waitFor('无法打开');
  await page.waitFor('当前员工未绑定推荐计划');
  expect(page.queryByText('取消')).toBeNull();
  await page.tap('确定');
  await hasLeft(page);
  expect(page.navigations[0].url).toBe('/pages/index/index');
});

test('a plan’s page is announced, and opened after the specification’s 500 ms', async () => {
  const target = { objectType: 1, objectId: idOf(CoursePage) };
  const body = { title: '主推课', isOn: true, version: 1, target };
  const { id: rpId } = await asOwner('POST /api/admin/referral-plans', { body });
  // Not a jest spy, which Testing Library would take for fake timers.
  const [delays, startTimer] = [[], window.setTimeout];
  window.setTimeout = (action, delayMs) => delays.push(delayMs) && startTimer(action, delayMs);
  const page = await mountPage(TransferPage, { query: { rpId, channel: '地推' } });
  await hasLeft(page);
  expect(page.text()).toContain('正在打开主推课');
  window.setTimeout = startTimer;
  expect(delays).toContain(500);
  expect(page.navigations[0].url).toContain(`id=${target.objectId}&rpId=${rpId}`);
});

test('an invitation’s reward is received, and claimed as a parcel to an address', async () => {
  const { items } = await asOwner('GET /api/admin/invitations');
  const tiers = [{ count: 1, reward: { kind: 'parcel', name: '单词本' } }];
  const { id } = await asOwner('POST /api/admin/invitations', { body: { ...items[0], tiers } });
  const inviter = await newVisitor();
  await (
    await newVisitor()
  ).send('POST /api/consumer-uc/User/OnlineInsertCustomerTrends', {
    body: { sharerId: inviter.userId, page: '/pages/index/index' },
  });
  await inviter.expectOf(
    'GET /api/consumer-oc/Invitation/GetInvitation',
    { id },
    { invitedCount: 1 },
  );
  const invitation = await inviter.open(InvitePage, { id });
  await invitation.waitFor('已邀请 1 人');
  await invitation.tap('领取');
  await hasLeft(invitation);

  await inviter.send('POST /api/consumer-uc/HarvestAddressApp/CreateHarvestAddress', {
    body: { name: '张三', phone: '13700009999', regionCode: '330106', detail: '文一路 1 号' },
  });
  const claim = await inviter.open(ClaimPage, invitation.navigations[0].url.split('?')[1]);
  await claim.waitFor('文一路 1 号');
  await waitFor(() => expect(claim.getByRole('button', { name: '确认领取' }).disabled).toBe(false));
  await claim.tap('确认领取');
  await claim.waitFor('查看物流');
  await inviter.expectOf(
    'GET /api/consumer-oc/LuckDraw/GetLuckDrawRecord',
    {},
    {
      items: [{ reward: { name: '单词本' }, parcelId: expect.any(String) }],
    },
  );
});

test('an event takes a visitor’s details as a lead, and leads to buying its product', async () => {
  const visitor = await newVisitor();
  const page = await visitor.open(EventPage, tourStopOf(EventPage).query);
  await page.input('怎么称呼你', '活动访客');
  await page.input('手机号', '13912340000');
  await page.tap('提交');
  await hasLeft(page);
  await page.tap('立即购买');
  await waitFor(() => expect(page.navigations).toHaveLength(2));
  expect(page.navigations.map(({ url }) => url)).toEqual([
    expect.stringContaining('micro-from-success'),
    expect.stringContaining('productType=series'),
  ]);
  const { items } = await asOwner('GET /api/admin/leads', { query: { keyword: '活动访客' } });
  expect(items).toHaveLength(1);
});

test('a finished task is turned into a chance', async () => {
  const { open, send } = await newVisitor();
  const id = idOf(LotteryPage);
  const chances = () =>
    send('GET /api/consumer-oc/LuckDraw/GetUserLuckDrawUserTimes', { query: { id } });
  await send('POST /api/consumer-oc/ActivityTaskApp/RecieveTask', {
    body: { id, kind: 'check-in' },
  });
  await send('POST /api/consumer-oc/RecommendPlan/SignIn', { body: {} });
  const before = await chances();
  const page = await open(LotteryPage, { id });
  await page.tap('领机会');
  await page.waitFor('已完成');
  expect((await chances()).left).toBeGreaterThan(before.left);
});

test('a live that a staff member shared shows their WeChat code', async () => {
  const marketingId = new URLSearchParams(tourStopOf(DetailsPage).query).get('marketingId');
  const page = await mountPage(DetailsPage, { query: { marketingId, staff: idOf(CardPage) } });
  expect((await page.findByAltText('微信二维码')).getAttribute('src')).toMatch(/\w/);
});

test.each([
  [RewardsPage, '预计', '邀请奖励', '还没有奖励'],
  [CustomersPage, '演示学员', '邀请的推广员', '还没有人'],
])('a promoter’s list keeps invited promoters apart (%#)', async (Page, own, tab, invited) => {
  const page = await mountPage(Page, { account: DEMO.promoter });
  await page.waitFor(own);
  await page.tap(tab);
  await page.waitFor(invited);
});
