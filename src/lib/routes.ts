import { BASE_PATH } from './constants';
import { splitUrl, withQuery } from './query-string';

export interface Route {
  path: string;
  required?: readonly string[];
  optional?: readonly string[];
  /** One of the five pages in `tabBar` of app.config.ts. */
  isTab?: true;
  /** Another address of the page on H5. */
  alias?: string;
  /** Mini-programs do not have this page, and open the named one instead. */
  miniProgramPath?: string;
}

/** Every page that exists. A link to any other path answers 暂未开通！ */
export const routes = {
  startup: { path: '/pages/startup/startup', alias: '/', optional: ['redirect', 'q', 'scene'] },
  home: { path: '/pages/index/index', isTab: true },
  selectCourse: { path: '/pages/select-course/select-course', isTab: true },
  campus: { path: '/pages/campus/campus', isTab: true },
  study: { path: '/pages/study/index', isTab: true },
  my: { path: '/pages/my/index', isTab: true },
  thirdParty: { path: '/pages/third-party/third-party', required: ['url'] },
  notFound: { path: '/pages/not-found/not-found' },
  login: {
    path: '/pages-login/login/login',
    optional: ['redirect', 'weinLogin'],
  },
  h5Login: {
    path: '/platforms/h5/login/login',
    optional: ['redirect', 'weinLogin'],
    miniProgramPath: '/pages-login/login/login',
  },
  wechatReturn: { path: '/pages-login/h5-login-move/h5-login-move', optional: ['code', 'state'] },
  wecomScanCode: { path: '/pages/work-weixin/scan-code', optional: ['code', 'state'] },
  bindPhone: { path: '/pages-login/binding-phone/index' },
  authorization: { path: '/pages-my/authorization/authorization' },
  preview: { path: '/platforms/h5/preview/preview', miniProgramPath: '/pages/index/index' },
  agreement: { path: '/pages-extra/agreement/index', alias: '/argement', optional: ['id', 'type'] },
  courseDetails: {
    path: '/pages-course/course-details-page/course-details-page',
    required: ['id'],
    optional: ['entryType', 'type'],
  },
  coursePlay: {
    path: '/pages-course/pages-course-play/pages-course-play',
    required: ['courseId'],
    optional: ['chapterId', 'type', 'shareId', 'at'],
  },
  search: { path: '/pages-index/pages-search-index/pages-search-index', optional: ['keyword'] },
  selfBuilt: { path: '/pages-index/selfbuilt/selfbuilt', required: ['id'] },
  interest: { path: '/pages-index/interest/interest' },
  desktopDownload: { path: '/pages-index/page-download/pc-index' },
  phoneDownload: { path: '/pages-index/page-download/phone-index' },
  announcement: { path: '/pages-extra/announcement/index', required: ['id'] },
  settings: { path: '/pages-my/setting-center/setting-center' },
  userInformation: { path: '/pages-my/setting-center/user-information' },
  editProfileText: {
    path: '/pages-my/setting-center/information/updata-name-or-autograph',
    optional: ['type'],
  },
  setPassword: { path: '/pages-my/setting-center/set-password' },
  oldPhone: { path: '/pages-my/setting-center/information/updata-phone' },
  newPhone: { path: '/pages-my/setting-center/information/binding-phone' },
  privacyPolicy: { path: '/pages-my/setting-center/privacy-policy' },
  privacySettings: { path: '/pages-my/setting-center/privacy-settings' },
  cancellation: { path: '/pages-my/setting-center/cancellation' },
  aboutUs: { path: '/pages-my/setting-center/about-us' },
  resetPassword: { path: '/pages-login/retrievePaw/retrievePaw' },
  h5ResetPassword: {
    path: '/platforms/h5/retrieve-password/retrieve-password',
    miniProgramPath: '/pages-login/retrievePaw/retrievePaw',
  },
  systemMessages: {
    path: '/pages-my/my-message/system-messages/index',
    optional: ['type', 'noticeId'],
  },
  questionBank: { path: '/pages-examine/do-exercise/exereise' },
  bankChapters: { path: '/pages-examine/do-exercise/cahpter-index', required: ['id'] },
  chapterPractice: { path: '/pages-examine/do-exercise/chapter-exercises', required: ['id'] },
  typePractice: { path: '/pages-examine/do-exercise/cahpter-type', required: ['id'] },
  practise: {
    path: '/pages-examine/do-exercise/chapter-exercises-test',
    required: ['id'],
    optional: ['mode'],
  },
  dailyPractice: { path: '/pages-examine/do-exercise/daily-practice' },
  tailoredPaper: { path: '/pages-examine/do-exercise/intelligent-test' },
  tailoredPoints: { path: '/pages-examine/do-exercise/intelligent-test-knowledge' },
  prediction: { path: '/pages-examine/do-exercise/think-result-detalis', optional: ['text'] },
  mistakes: { path: '/pages-examine/do-exercise/fallibility', optional: ['tab'] },
  pointDetails: { path: '/pages-examine/do-exercise/points-site-details', required: ['id'] },
  pointsReport: { path: '/pages-examine/do-exercise/points-report', required: ['id'] },
  pointResult: { path: '/pages-examine/do-exercise/points-result-index', required: ['id'] },
  attemptHistory: { path: '/pages-examine/do-exercise/do-exercise-list' },
  paperList: { path: '/pages-examine/test-list/test-list' },
  mockAndPastPapers: { path: '/pages-examine/do-exercise/analog-and-real', required: ['type'] },
  lessonTests: {
    path: '/pages-course/course-behind-test/course-behind-test',
    required: ['courseId', 'chapterId'],
  },
  paperDetails: {
    path: '/pages-examine/test-detalis/test-detalis',
    required: ['id'],
    optional: ['entryType'],
  },
  exam: { path: '/pages-examine/test-detalis/answer-exam', required: ['id'] },
  answerCard: { path: '/pages-examine/test-detalis/answer-index', required: ['id'] },
  attemptResult: { path: '/pages-examine/test-detalis/result-index', required: ['id'] },
  answerAnalysis: {
    path: '/pages-examine/do-exercise/answer-analysis',
    required: ['id'],
    optional: ['position', 'only'],
  },
  markEssays: { path: '/pages-examine/test-detalis/grading-paper', required: ['id'] },
  markingReport: { path: '/pages-examine/test-detalis/grading-report', required: ['id'] },
  paperRanking: { path: '/pages-examine/test-detalis/leader-boaad', required: ['id'] },
  scoreCard: { path: '/pages-examine/test-detalis/share-report', required: ['id'] },
  questionDetails: { path: '/pages-examine/test-detalis/topic-index', required: ['id'] },
  questionNotes: { path: '/pages-examine/test-detalis/note-index', required: ['id'] },
  editQuestionNote: { path: '/pages-examine/editNote/editNote', required: ['id'] },
  questionHelp: { path: '/pages-examine/do-exercise/answering-question', required: ['id'] },
  reportQuestion: { path: '/pages-examine/test-detalis/correct', required: ['id'] },
  myMaterials: { path: '/pages-examine/resource/index' },
  competitions: { path: '/pages-examine/do-exercise/dry-run-competition/index' },
  competitionDetails: {
    path: '/pages-examine/do-exercise/dry-run-competition/details',
    required: ['id'],
  },
  competitionGroup: {
    path: '/pages-examine/do-exercise/dry-run-competition/group',
    required: ['id'],
  },
  competitionRanking: {
    path: '/pages-examine/do-exercise/dry-run-competition/ranking',
    required: ['id'],
  },
  competitionReport: {
    path: '/pages-examine/do-exercise/dry-run-competition/answer-report',
    required: ['id'],
  },
  cart: { path: '/pages-my/shoppingCart/shoppingCart' },
  checkout: {
    path: '/pages-my/submit-order/submit-order',
    optional: [
      'id',
      'productType',
      'quantity',
      'cartIds',
      'lessonIds',
      'offerKind',
      'offerId',
      'targetId',
    ],
  },
  salesOrder: { path: '/pages/order-from-salesman/index', required: ['id'] },
  cashier: { path: '/pages-pay/order-push/order-push', required: ['id'] },
  sandboxCashier: { path: '/pages-extra/sandbox-cashier/index', required: ['id'] },
  payHint: {
    path: '/pages/pay-success-hint/pay-success-hint',
    required: ['id'],
    optional: ['ticket', 'school'],
  },
  payResult: { path: '/pages/pay-success/index', required: ['id'] },
  myOrders: { path: '/pages-my/my-order/my-order', optional: ['status'] },
  orderDetails: { path: '/pages-extra/order/index', required: ['id'] },
  afterSales: { path: '/pages-my/approval-process/after-sales', optional: ['id'] },
  approvalProgress: { path: '/pages-my/approval-process/index', required: ['id'] },
  outcome: { path: '/pages-my/state-page/index', required: ['type', 'id'] },
  invoices: { path: '/pages-extra/invoices/index' },
  requestInvoice: { path: '/pages-extra/invoices/request', required: ['id'] },
  myCoupons: { path: '/pages-pay/coupon/coupon' },
  couponDetails: {
    path: '/pages-pay/coupon-details/coupon-details',
    required: ['id'],
    optional: ['shareID', 'productType'],
  },
  giftPack: {
    path: '/pages-giftPack/gift-pack/gift-pack',
    required: ['id'],
    optional: ['isHomePage'],
  },
  redeem: { path: '/pages-extra/redeem/index', optional: ['code'] },
  groupDetails: { path: '/pages-pay/collage/collage', required: ['id'] },
  myGroups: { path: '/pages-my/collage-list/collage-list' },
  shop: { path: '/pages-extra/shop/index' },
  goodsDetails: { path: '/pages-extra/goods/index', required: ['id'] },
  membership: { path: '/pages-extra/membership/index', optional: ['id'] },
  addresses: { path: '/pages-my/setting-center/receiving-address', optional: ['pick'] },
  editAddress: {
    path: '/pages-my/setting-center/address-management/add-address',
    optional: ['id', 'pick'],
  },
  parcels: { path: '/pages-my/mailing-management/index' },
  parcelDetails: { path: '/pages-my/mailing-management/details', required: ['id'] },
  wallet: { path: '/pages-my/my-wallet/my-wallet' },
  balanceStatement: { path: '/pages-my/my-wallet/my-wallet-index' },
  coinStatement: { path: '/pages-my/my-wallet/recharge-detail-list' },
  recharge: { path: '/pages-my/my-wallet/recharge-list' },
  withdraw: { path: '/pages-my/my-wallet/wallet-withdraw' },
  payoutAccount: { path: '/pages-my/my-wallet/change-Alipay' },
  lessonCheckIn: { path: '/pages/studentSignIn/index', required: ['id'], optional: ['code'] },
  lessonCheckedIn: { path: '/pages/studentSignIn/sign-in-success', required: ['id'] },
  seriesList: { path: '/pages-activity/series-course-list/series-course-list' },
  series: {
    path: '/pages-course/series-courses-detail-page/series-courses-detail-page',
    required: ['id'],
  },
  hotCourses: { path: '/pages-course/hot-course-home/hot-course-home' },
  reviews: { path: '/pages-course/comment-index/comment-index', required: ['id'] },
  writeReview: { path: '/pages-course/comment-publish/comment-publish', required: ['id'] },
  lives: { path: '/pages-course/hot-live-broadcast/hot-live-broadcast', optional: ['id'] },
  myLives: { path: '/pages-course/hot-live-my/hot-live-my' },
  lessonSubscription: { path: '/pages-course/course-subscription/index', required: ['id'] },
  shorts: { path: '/pages-course/short-knowledge/index', optional: ['id'] },
  dailyCheckIn: { path: '/pages-my/sign-in/sign-in' },
  checkInRecord: { path: '/pages-my/sign-in/signIn-record' },
  businessCard: { path: '/pages-service/smart-user-card/smart-user-card', required: ['id'] },
  serviceCentre: { path: '/pages-service/service-centre/service-centre' },
  advisers: { path: '/pages-service/more-consult-page/more-consult-page' },
  schoolReviews: { path: '/pages-service/more-evaluate-page/more-evaluate-page', optional: ['id'] },
  campusDetails: { path: '/pages-service/school-details/school-details', required: ['id'] },
  teacher: { path: '/pages-service/teacher-home/teacher-home', required: ['id'] },
  teachers: { path: '/pages-service/more-teacher-list/more-teacher-list' },
  favourites: { path: '/pages-study/collection/collection' },
  myQuestions: { path: '/pages-study/problem/problem' },
  courseQuestion: { path: '/pages-study/problem-details/problem-details', required: ['id'] },
  notes: { path: '/pages-study/note/note' },
  note: { path: '/pages-study/note-details/note-details', required: ['id'] },
  editNote: { path: '/pages-study/note-update/note-update', optional: ['id', 'chapterId', 'at'] },
  timetable: { path: '/pages-study/timetable/timetable' },
  studyTimes: { path: '/pages-study/timetable-tips/timetable-tips' },
  weekly: { path: '/pages-study/weekly/weekly' },
  subjectHome: { path: '/pages-index/major-home/major-home', required: ['id'] },
  chooseCampus: { path: '/pages-index/pages-campus-region/pages-campus-region' },
  eventCheckIn: {
    path: '/pages-index/sign-in/index',
    required: ['id'],
    optional: ['shareId', 'uId'],
  },
  eventCheckedIn: { path: '/pages-index/sign-in/success', required: ['id'] },
  column: {
    path: '/pages-specialColumn/special-column-index/special-column-index',
    required: ['id'],
  },
  columns: { path: '/pages-specialColumn/special-column-list/special-column-list' },
  camp: { path: '/pages-bootCamp/boot-camp-details-page/boot-camp-details-page', required: ['id'] },
  campJoined: {
    path: '/pages-bootCamp/registration-success/registration-success',
    required: ['id'],
  },
  campStudy: {
    path: '/pages-bootCamp/boot-camp-study-list/boot-camp-study-list',
    required: ['id'],
  },
  campTask: { path: '/pages-bootCamp/boot-camp-play/boot-camp-play', required: ['id', 'nodeId'] },
  campReport: { path: '/pages-bootCamp/operational-report/operational-report', required: ['id'] },
  camps: { path: '/pages-bootCamp/boot-camp-view-more/boot-camp-view-more' },
  services: { path: '/pages-productService/index', optional: ['id'] },
  certificates: { path: '/pages-extra/certificates/index' },
  certificate: { path: '/pages-extra/certificates/verify', optional: ['number'] },
  announcements: { path: '/pages-extra/announcement/list' },
  messages: { path: '/pages-my/my-message/index' },
  chat: { path: '/pages-my/my-message/chat-room/index', optional: ['id', 'type', 'productId'] },
  workOrders: { path: '/pages-my/opinion-feedback/opinion-feedback' },
  feedback: { path: '/pages-my/opinion-feedback/feedback/feedback' },
  workOrder: {
    path: '/pages-my/opinion-feedback/feedback-details/feedback-details',
    required: ['id'],
  },
  leaveMessage: {
    path: '/pages-my/opinion-feedback/leave-message/leave-message',
    required: ['id'],
  },
  topics: { path: '/pages-campus/pages-all-topic/pages-all-topic' },
  person: { path: '/pages-campus/pages-user-dynamic/pages-user-dynamic', required: ['id'] },
  circleChat: { path: '/pages-campus/pages-chat-room/pages-chat-room', required: ['id'] },
  publishPost: {
    path: '/pages-campus/pages-release-question/pages-release-question',
    optional: ['circleId', 'topicId'],
  },
  topic: { path: '/pages-campus/pages-topic-details/pages-topic-details', required: ['id'] },
  post: { path: '/pages-campus/pages-circlet-dynamic/pages-circlet-dynamic', required: ['id'] },
  circle: { path: '/pages-campus/pages-circlet-details/pages-circlet-details', required: ['id'] },
  circles: { path: '/pages-campus/pages-circlet-list/pages-circlet-list' },
  campusSearch: {
    path: '/pages-campus/page-campus-search/page-campus-search',
    optional: ['keyword'],
  },
  report: {
    path: '/pages-campus/pages-complaint/pages-complaint',
    required: ['id'],
    optional: ['kind'],
  },
  firstResume: {
    path: '/pages-resume/resume-filling/resume-filling',
    optional: ['referrerId', 'agentId', 'rpId'],
  },
  resume: { path: '/pages-resume/resume-detail/resume-detail', optional: ['tab'] },
  resumeBasics: { path: '/pages-resume/user-info/user-info' },
  resumeEssay: { path: '/pages-resume/edit-info/edit-info', optional: ['type'] },
  resumeWant: { path: '/pages-resume/expectations/expectations', optional: ['id'] },
  resumePrivacy: { path: '/pages-resume/conditions/conditions' },
  chooseIndustry: { path: '/pages-resume/industry/industry' },
  resumeWork: { path: '/pages-resume/experience-work/experience-work', optional: ['id'] },
  resumeProject: { path: '/pages-resume/experience-project/experience-project', optional: ['id'] },
  resumeSchooling: {
    path: '/pages-resume/experience-education/experience-education',
    optional: ['id'],
  },
  resumeSkill: { path: '/pages-resume/professional-skills/professional-skills', optional: ['id'] },
  resumeQualification: {
    path: '/pages-resume/professional-certificate/professional-certificate',
    optional: ['id'],
  },
  choosePosition: { path: '/pages-resume/choose-job/choose-job' },
  resumeAttachments: { path: '/pages-resume/attachment-resumes/attachment-resumes' },
  resumePreview: { path: '/pages-resume/resume-preview/resume-preview' },
  vacancies: {
    path: '/pages-post/post-recruit-list/post-recruit-list',
    optional: ['position', 'industry'],
  },
  vacancy: { path: '/pages-post/post-detail/post-detail', required: ['id'] },
  company: { path: '/pages-post/company-detail/company-detail', required: ['id'] },
  fairLink: {
    path: '/pages-jobFair/share-transit-pages/share-transit-pages',
    required: ['id'],
    optional: ['shareID'],
  },
  fair: { path: '/pages-jobFair/identity-page/identity-page', required: ['id'] },
  fairVenue: { path: '/pages-jobFair/recruitment-venue/recruitment-venue', required: ['id'] },
  fairEntry: {
    path: '/pages-jobFair/entering-venue/entering-venue',
    required: ['id'],
    optional: ['role'],
  },
  fairTicket: {
    path: '/pages-jobFair/successful-participation/successful-participation',
    required: ['id'],
  },
  fairLists: { path: '/pages-jobFair/view-more-list/view-more-list', optional: ['id', 'type'] },
  myCompany: { path: '/pages-enterprise/my-enterprise/my-enterprise' },
  editCompany: { path: '/pages-enterprise/edit-enterprise/edit-enterprise', optional: ['id'] },
  companyTags: { path: '/pages-enterprise/label-page/label-page' },
  editVacancy: { path: '/pages-enterprise/edit-post/edit-post', optional: ['id'] },
  talent: {
    path: '/pages-enterprise/talent-detail/talent-detail',
    required: ['id'],
    optional: ['type'],
  },
  myVacancies: { path: '/pages-enterprise/post-posting-list/post-posting-list' },
  transfer: {
    path: '/pages/transferPage/transferPage',
    optional: ['rpId', 'shareID', 'teacherId', 'department', 'channel', 'productId'],
  },
  h5Lottery: {
    path: '/platforms/h5/pages-lottery/pages-lottery',
    miniProgramPath: '/pages-course/pages-lottery/pages-lottery',
    required: ['id'],
  },
  lottery: { path: '/pages-course/pages-lottery/pages-lottery', required: ['id'] },
  poster: { path: '/pages-activity/share-poster-edit/share-poster-edit', required: ['id', 'type'] },
  groupCode: { path: '/pages-activity/channel-code/index', required: ['id'] },
  shows: { path: '/pages-course/pages-marketing-live-list/pages-marketing-live-list' },
  showRoom: {
    path: '/pages-course/pages-marketing-live/pages-marketing-live',
    required: ['marketingId'],
    optional: ['uId', 'type', 'routerShareID'],
  },
  showDetails: {
    path: '/pages-course/pages-marketing-live-details/pages-marketing-live-details',
    required: ['marketingId'],
    optional: ['uId', 'type', 'staff', 'entryType'],
  },
  prize: {
    path: '/pages-course/pages-marketing-live-prize-claim/pages-marketing-live-prize-claim',
    required: ['id'],
  },
  myShows: {
    path: '/pages-course/pages-marketing-live-myAppointment/pages-marketing-live-myAppointment',
  },
  invite: { path: '/pages-my/invite/invite', optional: ['id'] },
  promotion: { path: '/pages-my/extension-product/extension-product' },
  commissions: { path: '/pages-my/extension-product/accumulative-award' },
  customers: { path: '/pages-my/extension-product/extension-invite-client' },
  promoterPlan: { path: '/pages-my/extension-product/recruit-plan' },
  promoterApplication: { path: '/pages-my/extension-product/extension-audit' },
  promoterGoods: { path: '/pages-my/extension-product/condition-goods' },
  prizes: { path: '/pages-my/my-prize/my-prize' },
  microForm: { path: '/pages-microForm/micro-form/micro-form', required: ['fId'] },
  microFormDone: {
    path: '/pages-microForm/micro-from-success/micro-from-success',
    required: ['fId'],
  },
  promotionEvent: {
    path: '/pages-promotion/event-promotion/event-promotion',
    required: ['activeId'],
    optional: ['formId'],
  },
  candidates: { path: '/pages-activity/test-student-serve/test-student-serve' },
  candidateService: {
    path: '/pages-activity/test-student-serve/test-student-serve-details',
    required: ['id'],
    optional: ['shareID'],
  },
  article: {
    path: '/pages-activity/test-student-serve/test-student-serve-graphicDetails',
    required: ['id'],
    optional: ['entryType'],
  },
  examDates: { path: '/pages-activity/test-student-serve/examinee-signIn', required: ['id'] },
  assist: { path: '/pages-activity/test-student-serve/information-assistance', required: ['id'] },
  serviceShare: { path: '/pages-activity/test-student-serve/learning-share', required: ['id'] },
  collection: { path: '/pages-activity/test-student-serve/serve-column-list', required: ['id'] },
  material: { path: '/pages-activity/file/list', required: ['id'] },
  examSites: { path: '/pages-activity/exam-room-list/exam-room-list', optional: ['id'] },
  examSite: {
    path: '/pages-activity/pages-exam-room-introduce/pages-exam-room-introduce',
    required: ['id'],
  },
  cities: { path: '/pages-activity/pages-city-lists/pages-city-lists' },
  serviceLists: {
    path: '/pages-activity/test-student-more/test-student-more',
    required: ['id'],
    optional: ['type'],
  },
  examNews: { path: '/pages-campus/pages-exam-info/pages-exam-info', required: ['id'] },
  chooseLocation: {
    path: '/platforms/h5/choose-location/choose-location',
    alias: '/choose-location',
    miniProgramPath: '/pages-activity/exam-room-list/exam-room-list',
  },
  openLocation: {
    path: '/platforms/h5/open-location/open-location',
    alias: '/open-location',
    miniProgramPath: '/pages-activity/exam-room-list/exam-room-list',
    required: ['latitude', 'longitude'],
    optional: ['name', 'address'],
  },
} as const satisfies Record<string, Route>;

export type RouteName = keyof typeof routes;

type Keys<Name extends RouteName, List extends string> =
  (typeof routes)[Name] extends Record<List, readonly (infer Key extends string)[]> ? Key : never;

/** What a link to the page carries. */
export type RouteParams<Name extends RouteName> = Record<Keys<Name, 'required'>, string | number> &
  Partial<Record<Keys<Name, 'optional'>, string | number>>;

/** What the page receives. Anyone can edit an address, so any of them may be missing. */
export type ReceivedParams<Name extends RouteName> = Partial<
  Record<Keys<Name, 'required'> | Keys<Name, 'optional'>, string>
>;

export type ParamsArgument<Name extends RouteName> = [Keys<Name, 'required'>] extends [never]
  ? [params?: RouteParams<Name>]
  : [params: RouteParams<Name>];

export function routeUrl<Name extends RouteName>(
  name: Name,
  ...[params]: ParamsArgument<Name>
): string {
  return withQuery(routes[name].path, params);
}

/** The page at an address, which may start with `/wxw`. Nothing outside the app is ever found. */
export function findRoute(url: string): Route | undefined {
  const { path } = splitUrl(url);
  const bare = path.startsWith(`${BASE_PATH}/`) ? path.slice(BASE_PATH.length) : path;
  return Object.values<Route>(routes).find((route) => route.path === bare || route.alias === bare);
}

/** Whether a `redirect` parameter, which anyone can write, stays inside the app. */
export function isAppUrl(url: string | undefined): url is string {
  return url !== undefined && findRoute(url) !== undefined;
}
