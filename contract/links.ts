import { z } from 'zod';
import { text } from './common';

/** Where a tile, banner or menu entry leads: the specification's jump data. */
export const jumpSchema = z.object({
  objectType: z
    .number()
    .int()
    .describe('The specification’s object type, or 100 for a page of the app.'),
  objectId: text(2000)
    .min(1, '请选择或填写要打开的内容')
    .describe('A record’s id; a URL for type 8; a route for type 100.'),
});
export type Jump = z.infer<typeof jumpSchema>;

/** The object types that staff can point a jump at. */
export const OBJECT_TYPES = {
  course: 1,
  series: 3,
  membership: 5,
  paper: 6,
  microForm: 7,
  webAddress: 8,
  coupon: 9,
  marketingLive: 12,
  column: 13,
  selfBuiltPage: 14,
  promotionEvent: 18,
  giftPack: 19,
  jobFair: 20,
  competition: 21,
  appPage: 100,
  goods: 101,
  recharge: 102,
  camp: 103,
  service: 104,
  short: 105,
  lesson: 106,
  subject: 107,
  lottery: 108,
  groupCode: 109,
} as const;

/** The pages of the app that staff can point a jump at, by address. */
export const APP_PAGES: Record<string, string> = {
  '/pages/index/index': '首页',
  '/pages/select-course/select-course': '选课（全部课程）',
  '/pages/campus/campus': '校园',
  '/pages-extra/announcement/list': '学校公告',
  '/pages-campus/pages-circlet-list/pages-circlet-list': '发现圈子',
  '/pages-campus/pages-all-topic/pages-all-topic': '全部话题',
  '/pages-my/my-message/chat-room/index': '在线客服',
  '/pages-my/opinion-feedback/opinion-feedback': '意见反馈',
  '/pages/study/index': '学习（我的课程）',
  '/pages/my/index': '我的',
  '/pages-course/hot-course-home/hot-course-home': '热门课程',
  '/pages-activity/series-course-list/series-course-list': '系列课',
  '/pages-specialColumn/special-column-list/special-column-list': '专栏',
  '/pages-bootCamp/boot-camp-view-more/boot-camp-view-more': '训练营',
  '/pages-course/short-knowledge/index': '短知识',
  '/pages-course/hot-live-broadcast/hot-live-broadcast': '热门直播',
  '/pages-course/hot-live-my/hot-live-my': '我的直播',
  '/pages-study/timetable/timetable': '课程表',
  '/pages-study/weekly/weekly': '学习周报',
  '/pages-study/note/note': '我的笔记',
  '/pages-study/problem/problem': '我的问答',
  '/pages-study/collection/collection': '我的收藏',
  '/pages-extra/certificates/index': '我的证书',
  '/pages-my/sign-in/sign-in': '每日签到',
  '/pages-service/service-centre/service-centre': '服务中心',
  '/pages-service/more-teacher-list/more-teacher-list': '名师',
  '/pages-productService/index': '服务',
  '/pages-examine/do-exercise/exereise': '题库',
  '/pages-examine/test-list/test-list': '试卷列表',
  '/pages-examine/do-exercise/analog-and-real?type=mock': '模拟试卷',
  '/pages-examine/do-exercise/analog-and-real?type=past': '历年真题',
  '/pages-examine/do-exercise/daily-practice': '每日一练',
  '/pages-examine/do-exercise/dry-run-competition/index': '模考大赛',
  '/pages-examine/do-exercise/fallibility': '错题与收藏',
  '/pages-examine/do-exercise/do-exercise-list': '练习记录',
  '/pages-examine/resource/index': '我的资料',
  '/pages-examine/do-exercise/intelligent-test': '智能组卷',
  '/pages-my/shoppingCart/shoppingCart': '购物车',
  '/pages-my/my-order/my-order': '我的订单',
  '/pages-my/approval-process/after-sales': '售后',
  '/pages-extra/invoices/index': '我的发票',
  '/pages-pay/coupon/coupon': '优惠券',
  '/pages-extra/redeem/index': '兑换码',
  '/pages-my/collage-list/collage-list': '我的拼团',
  '/pages-post/post-recruit-list/post-recruit-list': '招聘',
  '/pages-jobFair/view-more-list/view-more-list': '招聘会',
  '/pages-resume/resume-detail/resume-detail': '我的简历',
  '/pages-enterprise/my-enterprise/my-enterprise': '我的企业',
  '/pages-course/pages-marketing-live-list/pages-marketing-live-list': '直播活动',
  '/pages-course/pages-marketing-live-myAppointment/pages-marketing-live-myAppointment': '我的预约',
  '/pages-my/my-prize/my-prize': '我的奖品',
  '/pages-my/invite/invite': '邀请有礼',
  '/pages-my/extension-product/extension-product': '推广中心',
  '/pages-my/extension-product/recruit-plan': '招募计划',
  '/pages-extra/shop/index': '商城',
  '/pages-extra/membership/index': '会员',
  '/pages-my/setting-center/receiving-address': '收货地址',
  '/pages-my/mailing-management/index': '邮寄管理',
  '/pages-my/my-wallet/my-wallet': '我的钱包',
  '/pages-my/my-wallet/recharge-list': '充值',
  '/pages-index/pages-search-index/pages-search-index': '搜索',
  '/pages-index/interest/interest': '选择兴趣科目',
  '/argement?type=user': '用户协议',
  '/argement?type=privacy': '隐私政策',
};

/** Followed by an encoded keyword, the address of that search's results. */
export const SEARCH_RESULTS = '/pages-index/pages-search-index/pages-search-index?keyword=';
