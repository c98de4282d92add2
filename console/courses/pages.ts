import { ReadOutlined } from '@ant-design/icons';
import type { ConsolePage } from '../lib/page';

export const coursePages: ConsolePage[] = [
  {
    path: '/courses',
    title: '课程',
    permission: 'courses.manage',
    menu: { group: '教学', icon: ReadOutlined },
    load: async () => (await import('./courses-page')).CoursesPage,
  },
  {
    path: '/courses/:id',
    title: '编辑课程',
    permission: 'courses.manage',
    load: async () => (await import('./course-page')).CoursePage,
  },
];
