import { pageJump } from '@server/runtime/jumps';
import { setMenu } from './menu';
import { setNavigationBar } from './navigation';
import { createPage, publishPage } from './pages';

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
  await publishPage(id);
}

export async function setUpSchool(): Promise<void> {
  await createHome();
  await setNavigationBar([
    { joinType: 0, text: '首页' },
    { joinType: 1, text: '选课' },
    { joinType: 2, text: '校园' },
    { joinType: 3, text: '学习' },
    { joinType: 4, text: '我的' },
  ]);
  await setMenu([
    [
      { label: '我的课程', icon: 'course', jump: JUMPS.myCourses },
      { label: '我的兴趣', icon: 'star', jump: JUMPS.interests },
      { label: '学校公告', icon: 'notice', jump: JUMPS.announcements },
    ],
    [
      { label: '联系学校', icon: 'phone' },
      { label: '用户协议', icon: 'article', jump: JUMPS.userAgreement },
      { label: '隐私政策', icon: 'shield', jump: JUMPS.privacyPolicy },
    ],
  ]);
}
