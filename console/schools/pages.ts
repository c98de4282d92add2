import { SettingOutlined } from '@ant-design/icons';
import type { ConsolePage } from '../lib/page';

export const schoolPages: ConsolePage[] = [
  {
    path: '/settings',
    title: '学校设置',
    permission: 'settings.manage',
    menu: { group: '学校', icon: SettingOutlined },
    load: async () => (await import('./profile-page')).ProfilePage,
  },
  {
    path: '/settings/features',
    title: '功能开关',
    permission: 'settings.manage',
    load: async () => (await import('./features-page')).FeaturesPage,
  },
];
