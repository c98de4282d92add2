import { CustomerServiceOutlined, SolutionOutlined } from '@ant-design/icons';
import type { ConsolePage } from '../lib/page';

const permission = 'support.serve';

export const supportPages: ConsolePage[] = [
  {
    path: '/support',
    title: '客服工作台',
    permission,
    menu: { group: '社区与客服', icon: CustomerServiceOutlined },
    load: async () => (await import('./desk-page')).DeskPage,
  },
  {
    path: '/work-orders',
    title: '意见反馈',
    permission,
    menu: { group: '社区与客服', icon: SolutionOutlined },
    load: async () => (await import('./work-orders-page')).WorkOrdersPage,
  },
];
