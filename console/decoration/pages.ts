import { LayoutOutlined, MobileOutlined, ProfileOutlined } from '@ant-design/icons';
import type { ConsolePage } from '../lib/page';

const permission = 'decoration.manage';

export const decorationPages: ConsolePage[] = [
  {
    path: '/pages',
    title: '页面装修',
    permission,
    menu: { group: '店铺', icon: LayoutOutlined },
    load: async () => (await import('./page-list-page')).PageListPage,
  },
  {
    path: '/pages/:id',
    title: '装修页面',
    permission,
    load: async () => (await import('./builder-page')).BuilderPage,
  },
  {
    path: '/navigation',
    title: '底部导航',
    permission,
    menu: { group: '店铺', icon: MobileOutlined },
    load: async () => (await import('./navigation-page')).NavigationPage,
  },
  {
    path: '/my-menu',
    title: '“我的”菜单',
    permission,
    menu: { group: '店铺', icon: ProfileOutlined },
    load: async () => (await import('./menu-page')).MenuPage,
  },
];
