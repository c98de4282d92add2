import {
  CalendarOutlined,
  CommentOutlined,
  EnvironmentOutlined,
  FileTextOutlined,
  ReadOutlined,
  SolutionOutlined,
} from '@ant-design/icons';
import type { ConsolePage } from '../lib/page';

const permission = 'candidates.manage';
const group = '考生服务';

export const candidatePages: ConsolePage[] = [
  {
    path: '/candidate-services',
    title: '考生服务',
    permission,
    menu: { group, icon: SolutionOutlined },
    load: async () => (await import('./services-page')).ServicesPage,
  },
  {
    path: '/examinations',
    title: '考试日程',
    permission,
    menu: { group, icon: CalendarOutlined },
    load: async () => (await import('./examinations-page')).ExaminationsPage,
  },
  {
    path: '/exam-sites',
    title: '考点',
    permission,
    menu: { group, icon: EnvironmentOutlined },
    load: async () => (await import('./sites-page')).SitesPage,
  },
  {
    path: '/articles',
    title: '图文',
    permission: 'courses.all',
    menu: { group, icon: FileTextOutlined },
    load: async () => (await import('./articles-page')).ArticlesPage,
  },
  {
    path: '/collections',
    title: '知识合集',
    permission: 'courses.all',
    menu: { group, icon: ReadOutlined },
    load: async () => (await import('./articles-page')).CollectionsPage,
  },
  {
    path: '/remarks',
    title: '考生评论',
    permission: 'moderation.manage',
    menu: { group, icon: CommentOutlined },
    load: async () => (await import('./remarks-page')).RemarksPage,
  },
];
