import Taro from '@tarojs/taro';
import CoursePage from '@app/pages-course/course-details-page/course-details-page';
import CheckoutPage from '@app/pages-my/submit-order/submit-order';
import GroupPage from '@app/pages-pay/collage/collage';
import {
  call,
  DEMO,
  mountPage,
  newLearner,
  sharedLogin,
  sharedServer,
  tourStopOf,
  waitFor,
} from '@tests/support/pages';
import { idOf } from '@tests/support/pages/visitor';
import { refusal } from './scripted-network';

async function openedQuery(page) {
  await waitFor(() => expect(page.navigations).toHaveLength(1));
  return Object.fromEntries(new URLSearchParams(page.navigations[0].url.split('?')[1]));
}

async function mountCourseIn(kind, account) {
  const { token } = await sharedLogin(DEMO.owner);
  const { items } = await call(sharedServer, 'GET /api/admin/activities', {
    token,
    query: { kind },
  });
  return mountPage(CoursePage, { query: { id: items.at(-1).productId }, account });
}

async function submitOrder(query, account) {
  const checkout = await mountPage(CheckoutPage, { query, account });
  checkout.fireEvent.click(await checkout.findByRole('checkbox', { name: /同意/ }));
  await checkout.tap('提交订单');
  return (await openedQuery(checkout)).id;
}

const cancelOrder = (id, { token }) =>
  call(sharedServer, 'POST /api/consumer-oc/Order/Cancel', { token, body: { id } });

test('a learner takes the last place of a group, and is then asked to pay', async () => {
  const account = await newLearner(sharedServer);
  const { query } = tourStopOf(GroupPage);
  const group = await mountPage(GroupPage, { query, account });
  await group.tap('¥89 参团');

  const offer = await openedQuery(group);
  await (await mountPage(CheckoutPage, { query: offer, account })).waitFor('¥89');
  const id = await submitOrder(offer, account);

  const again = await mountPage(GroupPage, { query, account });
  await again.waitFor('去支付');
  await cancelOrder(id, account);
  await again.pullDown();
  await again.waitFor('¥89 参团');
});

test('a learner reserves a flash sale, and takes it back', async () => {
  const page = await mountCourseIn('flash', await newLearner(sharedServer));
  await page.tap('提醒我');
  await page.waitFor('已预约');
  await page.tap('取消预约');
  await page.waitFor('预约开抢提醒');
});

test('a quota activity shows its places and takers, and leads to the checkout', async () => {
  const page = await mountCourseIn('quota', await newLearner(sharedServer));
  await page.waitFor('还剩 18 份');
  await page.waitFor('** 抢到了');
  await page.tap('立即抢占');
  expect(await openedQuery(page)).toMatchObject({ offerKind: 'quota' });
});

test.each([
  ['group', '发起拼团'],
  ['deposit', '付定金'],
])('a %s order is placed from its course', async (kind, button) => {
  const account = await newLearner(sharedServer);
  const course = await mountCourseIn(kind, account);
  await course.tap(button);
  const id = await submitOrder(await openedQuery(course), account);

  const again = await mountCourseIn(kind, account);
  await again.tap('去支付');
  expect(await openedQuery(again)).toEqual({ id });
  await cancelOrder(id, account);
});

test('a group’s course lists the groups that can be joined', async () => {
  const page = await mountCourseIn('group', await newLearner(sharedServer));
  await page.tap('去参团');
  expect(await openedQuery(page)).toEqual({ id: idOf(GroupPage) });
});

test('a quota order whose answer is lost is found, and takes one place', async () => {
  const account = await newLearner(sharedServer);
  const course = await mountCourseIn('quota', account);
  await course.tap('立即抢占');
  const query = await openedQuery(course);

  const { request } = Taro;
  const network = jest.spyOn(Taro, 'request').mockImplementation(async (options) => {
    const answer = await request(options);
    return options.url.endsWith('/preempt') ? refusal(504) : answer;
  });
  const id = await submitOrder(query, account).finally(() => network.mockRestore());

  await (await mountCourseIn('quota', account)).waitFor('还剩 17 份');
  await cancelOrder(id, account);
});
