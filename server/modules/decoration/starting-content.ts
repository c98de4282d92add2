import { NAVIGATION_SIZE, TAB_PAGES } from '@contract/designs';
import { pageJump } from '@server/runtime/jumps';
import { publishDesign } from './designs';
import { setMenu } from './menu';
import { setNavigationBar } from './navigation';
import { createPage } from './pages';

export const JUMPS = {
  allCourses: pageJump('/pages/select-course/select-course'),
  promotion: pageJump('/pages-my/extension-product/extension-product'),
  candidates: pageJump('/pages-activity/test-student-serve/test-student-serve'),
  invitation: pageJump('/pages-my/invite/invite'),
  prizes: pageJump('/pages-my/my-prize/my-prize'),
  openLives: pageJump('/pages-course/pages-marketing-live-list/pages-marketing-live-list'),
  myCourses: pageJump('/pages/study/index'),
  favourites: pageJump('/pages-study/collection/collection'),
  certificates: pageJump('/pages-extra/certificates/index'),
  checkIn: pageJump('/pages-my/sign-in/sign-in'),
  serviceCentre: pageJump('/pages-service/service-centre/service-centre'),
  vacancies: pageJump('/pages-post/post-recruit-list/post-recruit-list'),
  resume: pageJump('/pages-resume/resume-detail/resume-detail'),
  questionBank: pageJump('/pages-examine/do-exercise/exereise'),
  papers: pageJump('/pages-examine/test-list/test-list'),
  dailyPractice: pageJump('/pages-examine/do-exercise/daily-practice'),
  competitions: pageJump('/pages-examine/do-exercise/dry-run-competition/index'),
  mistakes: pageJump('/pages-examine/do-exercise/fallibility'),
  attempts: pageJump('/pages-examine/do-exercise/do-exercise-list'),
  materials: pageJump('/pages-examine/resource/index'),
  announcements: pageJump('/pages-extra/announcement/list'),
  interests: pageJump('/pages-index/interest/interest'),
  orders: pageJump('/pages-my/my-order/my-order'),
  cart: pageJump('/pages-my/shoppingCart/shoppingCart'),
  coupons: pageJump('/pages-pay/coupon/coupon'),
  wallet: pageJump('/pages-my/my-wallet/my-wallet'),
  shop: pageJump('/pages-extra/shop/index'),
  membership: pageJump('/pages-extra/membership/index'),
  groups: pageJump('/pages-my/collage-list/collage-list'),
  redeem: pageJump('/pages-extra/redeem/index'),
  parcels: pageJump('/pages-my/mailing-management/index'),
  addresses: pageJump('/pages-my/setting-center/receiving-address'),
  afterSales: pageJump('/pages-my/approval-process/after-sales'),
  invoices: pageJump('/pages-extra/invoices/index'),
  userAgreement: pageJump('/argement', { type: 'user' }),
  privacyPolicy: pageJump('/argement', { type: 'privacy' }),
};

async function createHome(): Promise<void> {
  const { id } = await createPage(
    {
      name: '首页',
      components: [
        { type: 'search-bar', hasSubjectSwitcher: true },
        {
          type: 'icon-grid',
          tiles: [
            { label: '全部课程', icon: 'course', colour: 'blue', jump: JUMPS.allCourses },
            { label: '题库', icon: 'question-bank', colour: 'green', jump: JUMPS.questionBank },
            { label: '每日一练', icon: 'calendar', colour: 'orange', jump: JUMPS.dailyPractice },
            { label: '试卷', icon: 'article', colour: 'purple', jump: JUMPS.papers },
          ],
        },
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
  await setNavigationBar(TAB_PAGES.slice(0, NAVIGATION_SIZE.max));
  await setMenu([
    [
      { label: '我的课程', icon: 'course', jump: JUMPS.myCourses },
      { label: '我的收藏', icon: 'star', jump: JUMPS.favourites },
      { label: '我的证书', icon: 'crown', jump: JUMPS.certificates },
      { label: '每日签到', icon: 'calendar', jump: JUMPS.checkIn },
      { label: '我的兴趣', icon: 'star', jump: JUMPS.interests },
      { label: '学校公告', icon: 'notice', jump: JUMPS.announcements },
    ],
    [
      { label: '我的订单', icon: 'order', jump: JUMPS.orders },
      { label: '购物车', icon: 'cart', jump: JUMPS.cart },
      { label: '优惠券', icon: 'coupon', jump: JUMPS.coupons },
      { label: '我的钱包', icon: 'wallet', jump: JUMPS.wallet },
      { label: '商城', icon: 'book', jump: JUMPS.shop },
      { label: '会员', icon: 'crown', jump: JUMPS.membership },
      { label: '我的拼团', icon: 'users', jump: JUMPS.groups },
      { label: '兑换码', icon: 'gift', jump: JUMPS.redeem },
      { label: '邮寄管理', icon: 'truck', jump: JUMPS.parcels },
      { label: '收货地址', icon: 'location', jump: JUMPS.addresses },
      { label: '售后', icon: 'refresh', jump: JUMPS.afterSales },
      { label: '我的发票', icon: 'article', jump: JUMPS.invoices },
    ],
    [
      { label: '题库', icon: 'question-bank', jump: JUMPS.questionBank },
      { label: '练习记录', icon: 'clock', jump: JUMPS.attempts },
      { label: '错题与收藏', icon: 'book', jump: JUMPS.mistakes },
      { label: '我的资料', icon: 'article', jump: JUMPS.materials },
      { label: '考生服务', icon: 'calendar', jump: JUMPS.candidates },
    ],
    [
      { label: '直播活动', icon: 'video', jump: JUMPS.openLives },
      { label: '我的奖品', icon: 'gift', jump: JUMPS.prizes },
      { label: '邀请有礼', icon: 'users', jump: JUMPS.invitation },
      { label: '推广中心', icon: 'wallet', jump: JUMPS.promotion },
    ],
    [
      { label: '招聘', icon: 'users', jump: JUMPS.vacancies },
      { label: '我的简历', icon: 'article', jump: JUMPS.resume },
      { label: '服务中心', icon: 'location', jump: JUMPS.serviceCentre },
      { label: '联系学校', icon: 'phone', jump: null },
      { label: '用户协议', icon: 'article', jump: JUMPS.userAgreement },
      { label: '隐私政策', icon: 'shield', jump: JUMPS.privacyPolicy },
    ],
  ]);
}
