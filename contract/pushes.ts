import { z } from 'zod';

export const NOTICE_GROUPS = {
  school: '学校通知',
  study: '学习提醒',
  social: '互动消息',
  careers: '求职招聘',
  trade: '订单与钱包',
  offers: '活动与优惠',
} as const;
export type NoticeGroup = keyof typeof NOTICE_GROUPS;

interface Push {
  name: string;
  /** Null keeps it out of the inbox. A chat has its own unread count, and needs only the call back. */
  group: NoticeGroup | null;
  params: readonly string[];
}

/**
 * Every kind of notice, with the parameters of the page that it opens. The ids are the
 * specification's, but for `0-1`, `105-*`, `211-*` to `215-*`, `303-2` and `306-*`.
 * `src/lib/links.ts` holds the pages.
 */
export const PUSHES = {
  '0-1': { name: '学校通知', group: 'school', params: [] },
  '1-1': { name: '协议更新', group: 'school', params: ['id', 'type'] },
  '2-1': { name: '售后提醒', group: 'trade', params: ['id'] },
  '3-1': { name: '反馈回复', group: 'school', params: ['id'] },
  '101-1': { name: '私信', group: null, params: ['id'] },
  '104-1': { name: '动态获赞', group: 'social', params: ['id'] },
  '104-2': { name: '问答获赞', group: 'social', params: ['id'] },
  '104-3': { name: '笔记获赞', group: 'social', params: ['id'] },
  '105-1': { name: '评论与回复', group: 'social', params: ['id'] },
  '105-2': { name: '新的粉丝', group: 'social', params: ['id'] },
  '105-3': { name: '收到打赏', group: 'social', params: ['id'] },
  '105-4': { name: '社区管理', group: 'school', params: [] },
  '201-1': { name: '抽奖', group: 'offers', params: ['id'] },
  '202-1': { name: '营销直播', group: 'offers', params: ['marketingId'] },
  '203-1': { name: '直播课', group: 'study', params: ['courseId', 'chapterId'] },
  '204-1': { name: '课程秒杀', group: 'offers', params: ['id'] },
  '204-2': { name: '系列课秒杀', group: 'offers', params: ['id'] },
  '204-3': { name: '图文秒杀', group: 'offers', params: ['id'] },
  '204-4': { name: '试卷秒杀', group: 'offers', params: ['id'] },
  '205-1': { name: '优惠券', group: 'offers', params: ['id'] },
  '210-1': { name: '模考大赛', group: 'study', params: ['id'] },
  '211-1': { name: '考试成绩', group: 'study', params: ['id'] },
  '211-2': { name: '答疑回复', group: 'study', params: ['id'] },
  '211-3': { name: '纠错结果', group: 'study', params: ['id'] },
  '212-1': { name: '学习提醒', group: 'study', params: [] },
  '212-2': { name: '老师督学', group: 'study', params: ['courseId'] },
  '212-3': { name: '课程问答', group: 'study', params: ['id'] },
  '212-4': { name: '评价回复', group: 'study', params: ['id'] },
  '212-5': { name: '老师的新课', group: 'study', params: ['id'] },
  '212-6': { name: '训练营开营', group: 'study', params: ['id'] },
  '213-1': { name: '投递进展', group: 'careers', params: ['tab'] },
  '213-2': { name: '收到简历', group: 'careers', params: ['id'] },
  '213-3': { name: '企业与职位审核', group: 'careers', params: [] },
  '213-4': { name: '招聘会变动', group: 'careers', params: ['id'] },
  '214-1': { name: '推广员资格', group: 'offers', params: [] },
  '214-2': { name: '新人礼', group: 'offers', params: ['id'] },
  '215-1': { name: '考试日程提醒', group: 'study', params: ['id'] },
  '215-2': { name: '资料解锁', group: 'study', params: ['id'] },
  '303-1': { name: '待支付订单', group: 'trade', params: ['id'] },
  '303-2': { name: '销售代下的订单', group: 'trade', params: ['id'] },
  '304-1': { name: '还款提醒', group: 'trade', params: [] },
  '305-1': { name: '充值到账', group: 'trade', params: [] },
  '306-1': { name: '订单动态', group: 'trade', params: ['id'] },
  '306-2': { name: '拼团结果', group: 'trade', params: ['id'] },
  '306-3': { name: '发货通知', group: 'trade', params: ['id'] },
  '306-4': { name: '提现结果', group: 'trade', params: [] },
  '306-5': { name: '发票结果', group: 'trade', params: [] },
} as const satisfies Record<string, Push>;

export type PushId = keyof typeof PUSHES;

export type PushParams<Id extends PushId> = Record<(typeof PUSHES)[Id]['params'][number], string>;

export const pushIdSchema = z.enum(Object.keys(PUSHES) as PushId[], '没有这种消息类型');

/** Those of one group, or of any. */
export function pushIdsIn(group?: NoticeGroup): PushId[] {
  return pushIdSchema.options.filter((pushId) =>
    group ? PUSHES[pushId].group === group : PUSHES[pushId].group !== null,
  );
}
