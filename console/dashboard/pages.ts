import { DashboardOutlined } from '@ant-design/icons';
import type { ConsolePage } from '../lib/page';

export const dashboardPages: ConsolePage[] = [
  {
    path: '/',
    title: '工作台',
    menu: { group: '概览', icon: DashboardOutlined },
    load: async () => (await import('./home-page')).HomePage,
  },
];
