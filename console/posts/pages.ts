import {
  AlertOutlined,
  AudioMutedOutlined,
  MessageOutlined,
  ProfileOutlined,
} from '@ant-design/icons';
import type { ConsolePage } from '../lib/page';

const permission = 'moderation.manage';
const group = '社区与客服';

export const postPages: ConsolePage[] = [
  {
    path: '/posts',
    title: '动态',
    permission,
    menu: { group, icon: ProfileOutlined },
    load: async () => (await import('./posts-page')).PostsPage,
  },
  {
    path: '/post-comments',
    title: '动态评论',
    permission,
    menu: { group, icon: MessageOutlined },
    load: async () => (await import('./comments-page')).CommentsPage,
  },
  {
    path: '/reports',
    title: '举报',
    permission,
    menu: { group, icon: AlertOutlined },
    load: async () => (await import('./reports-page')).ReportsPage,
  },
  {
    path: '/mutes',
    title: '禁言',
    permission,
    menu: { group, icon: AudioMutedOutlined },
    load: async () => (await import('./mutes-page')).MutesPage,
  },
];
