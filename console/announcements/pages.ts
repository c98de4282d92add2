import { NotificationOutlined } from '@ant-design/icons';
import type { ConsolePage } from '../lib/page';

const permission = 'announcements.manage';

export const announcementPages: ConsolePage[] = [
  {
    path: '/announcements',
    title: '公告',
    permission,
    menu: { group: '店铺', icon: NotificationOutlined },
    load: async () => (await import('./announcements-page')).AnnouncementsPage,
  },
  {
    path: '/announcements/new',
    title: '新建公告',
    permission,
    load: async () => (await import('./announcement-page')).NewAnnouncementPage,
  },
  {
    path: '/announcements/:id',
    title: '编辑公告',
    permission,
    load: async () => (await import('./announcement-page')).AnnouncementPage,
  },
];
