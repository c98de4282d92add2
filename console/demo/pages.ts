import { CompassOutlined } from '@ant-design/icons';
import type { ConsolePage } from '../lib/page';

export const demoPages: ConsolePage[] = [
  {
    path: '/tour',
    title: '产品导览',
    isDemoOnly: true,
    menu: { group: '概览', icon: CompassOutlined },
    load: async () => (await import('./tour-page')).TourPage,
  },
];
