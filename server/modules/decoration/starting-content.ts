import { TAB_PAGES } from '@contract/designs';
import { pageJump } from '@server/runtime/jumps';
import { publishDesign } from './designs';
import { setMenu } from './menu';
import { setNavigationBar } from './navigation';
import { createPage } from './pages';

export const JUMPS = {
  allCourses: pageJump('/pages/select-course/select-course'),
  myCourses: pageJump('/pages/study/index'),
  announcements: pageJump('/pages/campus/campus'),
  interests: pageJump('/pages-index/interest/interest'),
  userAgreement: pageJump('/argement', { type: 'user' }),
  privacyPolicy: pageJump('/argement', { type: 'privacy' }),
};

async function createHome(): Promise<void> {
  const { id } = await createPage(
    {
      name: '首页',
      components: [
        { type: 'search-bar', hasSubjectSwitcher: true },
        { type: 'notice' },
        { type: 'continue-learning' },
        {
          type: 'product-row',
          title: '最新课程',
          source: { kind: 'latest', count: 10, followsSubject: true },
          more: JUMPS.allCourses,
        },
      ],
    },
    { isHome: true },
  );
  await publishDesign(id);
}

export async function setUpSchool(): Promise<void> {
  await createHome();
  await setNavigationBar(TAB_PAGES);
  await setMenu([
    [
      { label: '我的课程', icon: 'course', jump: JUMPS.myCourses },
      { label: '我的兴趣', icon: 'star', jump: JUMPS.interests },
      { label: '学校公告', icon: 'notice', jump: JUMPS.announcements },
    ],
    [
      { label: '联系学校', icon: 'phone', jump: null },
      { label: '用户协议', icon: 'article', jump: JUMPS.userAgreement },
      { label: '隐私政策', icon: 'shield', jump: JUMPS.privacyPolicy },
    ],
  ]);
}
