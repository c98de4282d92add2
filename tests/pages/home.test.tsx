import SelfBuiltPage from '@app/pages-index/selfbuilt/selfbuilt';
import HomePage from '@app/pages/index/index';
import MyPage from '@app/pages/my/index';
import { DEMO, mountPage, tourStopOf, waitFor } from '@tests/support/pages';

const lastUrl = (page) => page.navigations.at(-1)?.url;

describe('home', () => {
  test.each([
    ['搜索课程、讲师、考点', '/pages-index/pages-search-index/pages-search-index'],
    ['初级会计 从零起步', '/pages-course/course-details-page/course-details-page?id='],
    ['全部课程', '/pages/select-course/select-course'],
    ['会计考试', `pages-search-index?keyword=${encodeURIComponent('会计')}`],
    ['教资面试', '/pages-course/course-details-page/course-details-page?id='],
    ['公开课', '/pages-course/course-details-page/course-details-page?id='],
    ['备考指南', '/pages-index/selfbuilt/selfbuilt?id='],
    ['初级会计学习建议', '/pages-extra/announcement/index?id='],
  ])('%s leads to its page', async (target, url) => {
    const page = await mountPage(HomePage);
    await page.waitFor('热门课程');
    await page.tap(target);
    await waitFor(() => expect(lastUrl(page)).toContain(url));
  });

  test('a learner can carry on with their last lesson, and a guest is not offered one', async () => {
    const guest = await mountPage(HomePage);
    await guest.waitFor('热门课程');
    expect(guest.text()).not.toContain('继续学习');

    const learner = await mountPage(HomePage, { account: DEMO.learner });
    await learner.tap('继续学习');
    await waitFor(() => expect(lastUrl(learner)).toContain('pages-course-play?courseId='));
  });
});

describe('a self-built page', () => {
  test('shows its name, its text and its courses', async () => {
    const { query, expect: course } = tourStopOf(SelfBuiltPage);
    const page = await mountPage(SelfBuiltPage, { query });
    await page.waitFor(course);
    await page.waitFor('备考指南');
    expect(page.text()).toContain('把备考分成三个阶段');
  });

  test.each(['', 'id=11111111-1111-4111-8111-111111111111'])(
    'says so when "%s" names none, and leads home',
    async (query) => {
      const page = await mountPage(SelfBuiltPage, { query });
      await page.waitFor('页面不存在或已下线');
      await page.tap('回到首页');
      await waitFor(() => expect(lastUrl(page)).toBe('/pages/index/index'));
    },
  );
});

describe('the "my" tab', () => {
  test.each([
    ['我的课程', '/pages/study/index'],
    ['我的兴趣', '/pages-index/interest/interest'],
    ['学校公告', '/pages-extra/announcement/list'],
    ['隐私政策', '/pages-extra/agreement/index?type=privacy'],
  ])('%s leads to its page', async (label, url) => {
    const page = await mountPage(MyPage);
    await page.tap(label);
    await waitFor(() => expect(lastUrl(page)).toBe(url));
  });
});
