import SearchPage from '@app/pages-index/pages-search-index/pages-search-index';
import { mountPage, newLearner, sharedServer, waitFor } from '@tests/support/pages';

const FIELD = '搜索课程、讲师、公告';
const ECONOMIC_LAW = '经济法基础 · 考点精讲班';

async function search(page, keyword) {
  await page.input(FIELD, keyword);
  await page.tap('搜索');
}

test('a hot word finds a course, which opens', async () => {
  const page = await mountPage(SearchPage);
  await page.tap('借贷记账');
  await page.waitFor('借贷记账法');
  await page.tap('初级会计实务 · 基础精讲班');
  await waitFor(() => expect(page.navigations[0].url).toContain('course-details-page?id='));
});

test('a tab narrows the results to its kind', async () => {
  const page = await mountPage(SearchPage, { query: { keyword: '经济法' } });
  await page.waitFor(ECONOMIC_LAW);
  await page.tap('公告 1');
  await page.waitFor('没有更多了');
  expect(page.text()).toContain('初级会计学习建议');
  expect(page.text()).not.toContain(ECONOMIC_LAW);
});

test('finding nothing says so and suggests new courses', async () => {
  const page = await mountPage(SearchPage);
  await search(page, '量子力学');
  await page.waitFor('没有找到“量子力学”');
  await page.waitFor('最新上架');
});

test('a guest’s searches are remembered until cleared', async () => {
  const page = await mountPage(SearchPage);
  await search(page, '量子力学');
  await page.input(FIELD, '');
  await page.waitFor('搜索历史量子力学');

  await page.tap('清空搜索历史');
  await page.tap('清空');
  await page.waitForGone('量子力学');
});

test('a learner’s history follows them to another device', async () => {
  const account = await newLearner(sharedServer);
  const first = await mountPage(SearchPage, { account });
  await search(first, '量子力学');
  await first.input(FIELD, '');
  await first.waitFor('搜索历史量子力学');

  const second = await mountPage(SearchPage, { account });
  await second.waitFor('搜索历史量子力学');
  await second.tap('清空搜索历史');
  await second.tap('清空');
  await second.waitForGone('量子力学');
});
