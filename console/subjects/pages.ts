import { ApartmentOutlined } from '@ant-design/icons';
import type { ConsolePage } from '../lib/page';

export const subjectPages: ConsolePage[] = [
  {
    path: '/subjects',
    title: '科目与标签',
    permission: 'subjects.manage',
    menu: { group: '教学', icon: ApartmentOutlined },
    load: async () => (await import('./subjects-page')).SubjectsPage,
  },
];
