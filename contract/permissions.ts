/** What a staff role can allow, with the words that the console shows for each. */
export const PERMISSIONS = {
  'dashboard.view': '查看数据概览',
  'courses.manage': '管理自己任教的课程',
  'courses.all': '管理全校的课程',
  'people.manage': '管理校区、老师主页与名片',
  'subjects.manage': '管理科目与课程标签',
  'questions.manage': '管理题库与导入题目',
  'exams.manage': '组卷、组织考试与查看成绩',
  'exams.mark': '阅卷与答疑',
  'candidates.manage': '管理考生服务、考试日程与考点',
  'learners.view': '查看学员',
  'learners.manage': '添加、导入、修改与冻结学员',
  'learners.phones': '查看完整手机号',
  'entitlements.manage': '开通与收回课程',
  'community.manage': '管理圈子与话题',
  'moderation.manage': '审核内容、处理举报与管理敏感词',
  'support.serve': '接待在线客服与处理工单',
  'careers.manage': '审核企业与职位、组织招聘会',
  'notices.send': '给学员发送通知',
  'orders.view': '查看订单',
  'orders.manage': '代学员下单与关闭订单',
  'refunds.review': '审批售后与退款',
  'goods.manage': '管理实物商品、会员与发货',
  'marketing.manage': '管理优惠券与促销活动',
  'growth.manage': '管理招生活动、推广员与全部线索',
  'leads.follow': '跟进分给自己的线索',
  'finance.view': '查看收入与对账单',
  'finance.manage': '确认转账、审核提现与开票',
  'decoration.manage': '装修页面与设置搜索热词',
  'announcements.manage': '发布公告',
  'settings.manage': '修改学校设置',
  'providers.manage': '配置第三方服务',
  'staff.manage': '管理员工与角色',
  'audit.view': '查看操作日志',
} as const;

export type Permission = keyof typeof PERMISSIONS;

export const EVERY_PERMISSION = Object.keys(PERMISSIONS) as Permission[];

/** A permission that is of no use without others brings them along. */
const NEEDS: Partial<Record<Permission, Permission[]>> = {
  'courses.all': ['courses.manage'],
  'exams.manage': ['questions.manage'],
  'learners.manage': ['learners.view'],
  'entitlements.manage': ['learners.view'],
  'notices.send': ['learners.view'],
  'support.serve': ['learners.view'],
  'orders.manage': ['orders.view', 'learners.view'],
  'refunds.review': ['orders.view'],
  'growth.manage': ['leads.follow'],
  'finance.view': ['orders.view'],
  'finance.manage': ['finance.view', 'learners.view'],
};

export function implies(held: Permission, wanted: Permission): boolean {
  return held === wanted || (NEEDS[held] ?? []).some((needed) => implies(needed, wanted));
}

/** The permissions and all that they need, once each, in the order of `PERMISSIONS`. */
export function withImplied(permissions: readonly Permission[]): Permission[] {
  return EVERY_PERMISSION.filter((wanted) => permissions.some((held) => implies(held, wanted)));
}
