/** The route prefixes of each area of the product. The longest one that matches decides. */
const AREAS = {
  core: [
    '/pages/startup',
    '/pages/index',
    '/pages/select-course',
    '/pages/study',
    '/pages/my',
    '/pages/third-party',
    '/pages/not-found',
    '/platforms/h5/login',
    '/platforms/h5/preview',
    '/argement',
    '/pages-course/course-details-page',
    '/pages-course/pages-course-play',
    '/pages-login/login',
    '/pages-index/pages-search-index',
    '/pages-index/selfbuilt',
    '/pages-index/interest',
    '/pages-extra/agreement',
    '/pages-extra/announcement',
  ],
  campus: ['/pages/campus', '/pages-my/my-message', '/pages-my/opinion-feedback', '/pages-campus'],
  learning: [
    '/pages/studentSignIn',
    '/pages-activity/series-course-list',
    '/pages-course',
    '/pages-my/sign-in',
    '/pages-service',
    '/pages-study',
    '/pages-index',
    '/pages-specialColumn',
    '/pages-bootCamp',
    '/pages-productService',
    '/pages-extra/certificates',
  ],
  commerce: [
    '/pages/order-from-salesman',
    '/pages/pay-success',
    '/pages/pay-success-hint',
    '/pages-my',
    '/pages-my/setting-center/receiving-address',
    '/pages-my/setting-center/address-management',
    '/pages-pay',
    '/pages-giftPack',
    '/pages-extra/order',
    '/pages-extra/sandbox-cashier',
    '/pages-extra/invoices',
    '/pages-extra/redeem',
    '/pages-extra/shop',
    '/pages-extra/goods',
    '/pages-extra/membership',
  ],
  growth: [
    '/pages/transferPage',
    '/platforms/h5/pages-lottery',
    '/pages-activity/share-poster-edit',
    '/pages-activity/channel-code',
    '/pages-course/pages-marketing-live-list',
    '/pages-course/pages-marketing-live',
    '/pages-course/pages-marketing-live-details',
    '/pages-course/pages-marketing-live-prize-claim',
    '/pages-course/pages-marketing-live-myAppointment',
    '/pages-course/pages-lottery',
    '/pages-my/invite',
    '/pages-my/extension-product',
    '/pages-my/my-prize',
    '/pages-microForm',
    '/pages-promotion',
  ],
  account: [
    '/pages/work-weixin',
    '/platforms/h5/retrieve-password',
    '/pages-my/setting-center',
    '/pages-my/authorization',
    '/pages-login',
    '/pages-index/page-download',
  ],
  candidates: [
    '/choose-location',
    '/open-location',
    '/platforms/h5/choose-location',
    '/platforms/h5/open-location',
    '/pages-activity',
    '/pages-campus/pages-exam-info',
  ],
  exams: ['/pages-course/course-behind-test', '/pages-examine'],
  careers: ['/pages-resume', '/pages-post', '/pages-jobFair', '/pages-enterprise'],
};

const PREFIXES = Object.entries(AREAS)
  .flatMap(([area, prefixes]) => prefixes.map((prefix) => ({ area, prefix })))
  .sort((a, b) => b.prefix.length - a.prefix.length);

export const areaOf = (route: string) =>
  PREFIXES.find(({ prefix }) => `${route}/`.startsWith(`${prefix}/`))?.area;

/** Whether a word of the command line, an area's name or else a part of a route, picks a route. */
export const picks = (word: string, route: string) =>
  word in AREAS ? areaOf(route) === word : route.includes(word);
