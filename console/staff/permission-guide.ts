import { PERMISSIONS, type Permission } from '@contract/permissions';
import type { Role } from '@contract/staff';
import type { MENU_GROUPS } from '../lib/page';

interface PermissionNote {
  group: (typeof MENU_GROUPS)[number];
  explanation: string;
}

/** Where each permission sits in the role editor, and what it means in practice. */
export const PERMISSION_GUIDE: Record<Permission, PermissionNote> = {
  'dashboard.view': { group: '概览', explanation: '访客、注册、学习时长和完课情况' },
  'courses.manage': { group: '教学', explanation: '新建课程，编辑和发布自己担任讲师的课程' },
  'courses.all': {
    group: '教学',
    explanation: '其他讲师的课程也能管理，还有系列课、专栏、训练营、服务和证书',
  },
  'people.manage': { group: '店铺', explanation: '这些内容和其中的电话对所有人公开' },
  'subjects.manage': { group: '教学', explanation: '调整学员找课时看到的科目和标签' },
  'questions.manage': {
    group: '题库与考试',
    explanation: '编辑、导入和导出全校的题目，能看到答案',
  },
  'exams.manage': { group: '题库与考试', explanation: '发布试卷和模考大赛，监考、延时和导出成绩' },
  'exams.mark': { group: '题库与考试', explanation: '给主观题打分，回复学员对题目的提问' },
  'candidates.manage': { group: '考生服务', explanation: '修改考试日期会通知所有订阅的学员' },
  'learners.view': { group: '学员', explanation: '查找学员，查看和导出他们的学习记录' },
  'learners.manage': { group: '学员', explanation: '包括导入名单和给学员打标签' },
  'learners.phones': { group: '学员', explanation: '不勾选时，页面和导出的表格都隐去中间四位' },
  'entitlements.manage': { group: '学员', explanation: '不经付款给学员开通课程，也能延期和收回' },
  'community.manage': { group: '社区与客服', explanation: '新建、修改和隐藏圈子与话题' },
  'moderation.manage': {
    group: '社区与客服',
    explanation: '通过、驳回或撤下学员发布的内容，禁言违规的人',
  },
  'support.serve': { group: '社区与客服', explanation: '查看并回复全校的客服会话和意见反馈' },
  'careers.manage': { group: '就业', explanation: '能看到营业执照和投递的统计，看不到简历' },
  'notices.send': { group: '学员', explanation: '发给全部学员或某个标签的学员，发出后不能撤回' },
  'orders.view': { group: '交易', explanation: '全校的订单、付款和退款记录' },
  'orders.manage': { group: '交易', explanation: '替学员下单并给出优惠，关闭未支付的订单' },
  'refunds.review': { group: '交易', explanation: '同意或拒绝退款申请，也能直接退款' },
  'goods.manage': { group: '交易', explanation: '上架教材和会员，调整库存，填写快递单号' },
  'marketing.manage': {
    group: '营销',
    explanation: '优惠券、礼包、兑换码、拼团、秒杀、定金和签到奖励，都会影响收入',
  },
  'growth.manage': {
    group: '招生',
    explanation: '营销直播、抽奖、表单、广告和佣金比例。奖品和佣金都会花学校的钱',
  },
  'leads.follow': { group: '招生', explanation: '给销售用。要打电话，还需“查看完整手机号”' },
  'finance.view': { group: '财务', explanation: '收入图表、月度对账单和学员的钱包' },
  'finance.manage': { group: '财务', explanation: '会动用学校的资金，也能调整学员的余额和学币' },
  'decoration.manage': { group: '店铺', explanation: '修改学员看到的首页、底部导航和“我的”菜单' },
  'announcements.manage': { group: '店铺', explanation: '发布、修改和删除所有学员可见的公告' },
  'settings.manage': { group: '学校', explanation: '名称、标志、备案信息、功能开关和协议' },
  'providers.manage': { group: '学校', explanation: '填写短信等服务的账号，填错会影响学员登录' },
  'staff.manage': { group: '学校', explanation: '添加员工、重设密码，但不能超出自己的权限' },
  'audit.view': { group: '学校', explanation: '查看每位员工在什么时候改了什么' },
};

export function summariseRole({ isOwner, permissions }: Role): string {
  if (isOwner) return '全部权限，并且可以任免校长';
  return permissions.map((permission) => PERMISSIONS[permission]).join('；') || '只能登录后台';
}
