/** What a staff role can allow, with the words that the console shows for each. */
export const PERMISSIONS = {
  'dashboard.view': '查看数据概览',
  'courses.manage': '管理自己任教的课程',
  'courses.all': '管理全校的课程',
  'subjects.manage': '管理科目与课程标签',
  'learners.view': '查看学员',
  'learners.manage': '添加、导入、修改与冻结学员',
  'learners.phones': '查看完整手机号',
  'entitlements.manage': '开通与收回课程',
  'decoration.manage': '装修页面与设置搜索热词',
  'announcements.manage': '发布公告',
  'settings.manage': '修改学校设置',
  'providers.manage': '配置第三方服务',
  'staff.manage': '管理员工与角色',
  'audit.view': '查看操作日志',
} as const;

export type Permission = keyof typeof PERMISSIONS;
