import { FileProtectOutlined } from '@ant-design/icons';
import type { ConsolePage } from '../lib/page';

export const agreementPages: ConsolePage[] = [
  {
    path: '/agreements',
    title: '协议',
    permission: 'settings.manage',
    menu: { group: '学校', icon: FileProtectOutlined },
    load: async () => (await import('./agreements-page')).AgreementsPage,
  },
  {
    path: '/agreements/:type',
    title: '编辑协议',
    permission: 'settings.manage',
    load: async () => (await import('./agreement-page')).AgreementPage,
  },
];
