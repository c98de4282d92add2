import { openUrl } from '@app/lib/navigation';
import SystemMessagesPage from '@app/pages-my/my-message/system-messages/index';
import MyPage from '@app/pages/my/index';
import {
  call,
  DEMO,
  mountPage,
  newLearner,
  sharedLogin,
  sharedServer,
  waitFor,
} from '@tests/support/pages';

async function inboxOf(phone) {
  const { token } = await sharedLogin(phone);
  return (await call(sharedServer, 'GET /api/consumer-uc/Notice/GetList', { token })).items;
}

test('the my tab counts unread notices, and the inbox marks one and then all as read', async () => {
  const count = (await inboxOf(DEMO.company)).length;
  const my = await mountPage(MyPage, { account: DEMO.company });
  await my.tap(`${count} 条未读`);
  expect(my.navigations).toMatchObject([{ url: '/pages-my/my-message/index' }]);

  const page = await mountPage(SystemMessagesPage, { account: DEMO.company });
  await page.tap('欢迎来到演示网校');
  await page.waitFor(`${count - 1} 条未读`);
  await waitFor(() => expect(page.getAllByLabelText('未读')).toHaveLength(count - 1));
  await page.tap('全部已读');
  await page.waitFor('没有未读消息');
  expect(await inboxOf(DEMO.company)).toMatchObject(Array(count).fill({ isRead: true }));
  expect(page.navigations).toEqual([]);
});

test('arriving from a subscribe message reads the notice and opens its page', async () => {
  const findNotice = async () =>
    (await inboxOf(DEMO.learner)).find(({ pushId }) => pushId === '1-1');
  const { id, params } = await findNotice();
  const page = await mountPage(SystemMessagesPage, {
    account: DEMO.learner,
    query: { noticeId: id },
  });
  await waitFor(() => expect(page.navigations).toHaveLength(1));
  const [path, query] = page.navigations[0].url.split('?');
  expect(path).toBe('/pages-extra/agreement/index');
  expect(Object.fromEntries(new URLSearchParams(query))).toEqual({
    id: params.id,
    type: 'privacy',
  });
  expect((await findNotice()).isRead).toBe(true);
});

test('a new learner’s inbox is empty, and a page that the app lacks is said to be closed', async () => {
  const page = await mountPage(SystemMessagesPage, { account: await newLearner(sharedServer) });
  await page.waitFor('还没有消息');
  await openUrl('/pages-of-a-later-version/index');
  await page.waitFor('暂未开通！');
  expect(page.navigations).toEqual([]);
});
