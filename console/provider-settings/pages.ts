import { ApiOutlined } from '@ant-design/icons';
import type { ConsolePage } from '../lib/page';

export const providerPages: ConsolePage[] = [
  {
    path: '/providers',
    title: '第三方服务',
    permission: 'providers.manage',
    menu: { group: '学校', icon: ApiOutlined },
    load: async () => (await import('./providers-page')).ProvidersPage,
  },
];
