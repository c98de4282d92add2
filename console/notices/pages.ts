import { BellOutlined } from '@ant-design/icons';
import type { ConsolePage } from '../lib/page';

export const noticePages: ConsolePage[] = [
  {
    path: '/notices',
    title: '通知',
    permission: 'notices.send',
    menu: { group: '学员', icon: BellOutlined },
    load: async () => (await import('./notices-page')).NoticesPage,
  },
];
