import AnnouncementPage from '@app/pages-extra/announcement/index';
import ListPage from '@app/pages-extra/announcement/list';
import { mountPage, waitFor } from '@tests/support/pages';

test('the campus tab leads from an announcement to its whole text', async () => {
  const list = await mountPage(ListPage);
  await list.tap('置顶');
  await waitFor(() => expect(list.navigations).toHaveLength(1));

  const page = await mountPage(AnnouncementPage, { query: list.navigations[0].url.split('?')[1] });
  await page.waitFor('欢迎来到演示网校');
  expect(page.text()).toContain('也能从上次的位置继续');
});

test('a link to an announcement that is gone offers the others', async () => {
  const query = { id: '11111111-1111-4111-8111-111111111111' };
  const page = await mountPage(AnnouncementPage, { query });
  await page.tap('查看其他公告');
  expect(page.navigations).toEqual([{ api: 'navigateTo', url: '/pages-extra/announcement/list' }]);
});
