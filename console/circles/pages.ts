import { NumberOutlined, TeamOutlined } from '@ant-design/icons';
import type { ConsolePage } from '../lib/page';

const permission = 'community.manage';

export const circlePages: ConsolePage[] = [
  {
    path: '/circles',
    title: '圈子',
    permission,
    menu: { group: '社区与客服', icon: TeamOutlined },
    load: async () => (await import('./circles-page')).CirclesPage,
  },
  {
    path: '/topics',
    title: '话题',
    permission,
    menu: { group: '社区与客服', icon: NumberOutlined },
    load: async () => (await import('./topics-page')).TopicsPage,
  },
];
