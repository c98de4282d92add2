import { KeyOutlined } from '@ant-design/icons';
import type { ConsolePage } from '../lib/page';

export const entitlementPages: ConsolePage[] = [
  {
    path: '/entitlements',
    title: '开通记录',
    permission: 'entitlements.manage',
    menu: { group: '学员', icon: KeyOutlined },
    load: async () => (await import('./entitlements-page')).EntitlementsPage,
  },
];
