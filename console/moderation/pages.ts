import { SafetyOutlined, StopOutlined } from '@ant-design/icons';
import type { ConsolePage } from '../lib/page';

const permission = 'moderation.manage';

export const moderationPages: ConsolePage[] = [
  {
    path: '/moderation',
    title: '内容审核',
    permission,
    menu: { group: '社区与客服', icon: SafetyOutlined },
    load: async () => (await import('./reviews-page')).ReviewsPage,
  },
  {
    path: '/moderation-words',
    title: '敏感词',
    permission,
    menu: { group: '社区与客服', icon: StopOutlined },
    load: async () => (await import('./words-page')).WordsPage,
  },
];
