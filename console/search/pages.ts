import { FireOutlined } from '@ant-design/icons';
import type { ConsolePage } from '../lib/page';

export const searchPages: ConsolePage[] = [
  {
    path: '/hot-words',
    title: '搜索热词',
    permission: 'decoration.manage',
    menu: { group: '店铺', icon: FireOutlined },
    load: async () => (await import('./hot-words-page')).HotWordsPage,
  },
];
