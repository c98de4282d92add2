import { IdcardOutlined, SafetyOutlined } from '@ant-design/icons';
import type { ConsolePage } from '../lib/page';

export const staffPages: ConsolePage[] = [
  {
    path: '/staff',
    title: '员工',
    permission: 'staff.manage',
    menu: { group: '学校', icon: IdcardOutlined },
    load: async () => (await import('./staff-page')).StaffPage,
  },
  {
    path: '/roles',
    title: '角色与权限',
    permission: 'staff.manage',
    menu: { group: '学校', icon: SafetyOutlined },
    load: async () => (await import('./roles-page')).RolesPage,
  },
  {
    path: '/account',
    title: '我的账号',
    load: async () => (await import('./account-page')).AccountPage,
  },
];
