import { MessageOutlined } from '@ant-design/icons';
import type { ConsolePage } from '../lib/page';

export const subscriptionPages: ConsolePage[] = [
  {
    path: '/message-templates',
    title: '消息模板',
    permission: 'providers.manage',
    menu: { group: '学校', icon: MessageOutlined },
    load: async () => (await import('./templates-page')).TemplatesPage,
  },
];
