import { HistoryOutlined } from '@ant-design/icons';
import type { ConsolePage } from '../lib/page';

export const auditPages: ConsolePage[] = [
  {
    path: '/audit',
    title: '操作日志',
    permission: 'audit.view',
    menu: { group: '学校', icon: HistoryOutlined },
    load: async () => (await import('./audit-page')).AuditPage,
  },
];
