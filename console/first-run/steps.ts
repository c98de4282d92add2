import type { FirstRunStep } from '@contract/first-run';
import type { Permission } from '@contract/permissions';

interface StepWords {
  title: string;
  /** What ticks the step. */
  hint: string;
  path: string;
  /** Of the page at `path`. */
  permission: Permission;
}

export const STEPS: Record<FirstRunStep, StepWords> = {
  'school-details': {
    title: '填写学校信息',
    hint: '上传校徽，填好客服电话',
    path: '/settings',
    permission: 'settings.manage',
  },
  sms: {
    title: '开通短信',
    hint: '学员靠短信验证码登录',
    path: '/providers',
    permission: 'providers.manage',
  },
  agreements: {
    title: '审阅协议',
    hint: '逐份核对协议模板，再发布',
    path: '/agreements',
    permission: 'settings.manage',
  },
  subject: {
    title: '添加科目',
    hint: '学员按科目找课',
    path: '/subjects',
    permission: 'subjects.manage',
  },
  lesson: {
    title: '创建课程',
    hint: '至少放入一个课时',
    path: '/courses',
    permission: 'courses.manage',
  },
  'published-course': {
    title: '发布课程',
    hint: '发布后学员才能看到',
    path: '/courses',
    permission: 'courses.manage',
  },
  'home-page': {
    title: '装修首页',
    hint: '改成自己的样子，再发布',
    path: '/pages',
    permission: 'decoration.manage',
  },
  learner: {
    title: '迎来第一位学员',
    hint: '导入名单，或把网校链接发出去',
    path: '/learners',
    permission: 'learners.view',
  },
};
