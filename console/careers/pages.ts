import {
  ApartmentOutlined,
  AuditOutlined,
  BankOutlined,
  BookOutlined,
  FundOutlined,
  ScheduleOutlined,
  UserSwitchOutlined,
} from '@ant-design/icons';
import type { ConsolePage } from '../lib/page';

const permission = 'careers.manage';
const group = '就业';

export const careerPages: ConsolePage[] = [
  {
    path: '/companies',
    title: '企业审核',
    permission,
    menu: { group, icon: BankOutlined },
    load: async () => (await import('./companies-page')).CompaniesPage,
  },
  {
    path: '/vacancies',
    title: '职位审核',
    permission,
    menu: { group, icon: AuditOutlined },
    load: async () => (await import('./vacancies-page')).VacanciesPage,
  },
  {
    path: '/job-fairs',
    title: '招聘会',
    permission,
    menu: { group, icon: ScheduleOutlined },
    load: async () => (await import('./fairs-page')).FairsPage,
  },
  {
    path: '/job-fairs/:id',
    title: '招聘会现场',
    permission,
    load: async () => (await import('./fair-page')).FairPage,
  },
  {
    path: '/position-courses',
    title: '对口课程',
    permission,
    menu: { group, icon: BookOutlined },
    load: async () => (await import('./preparation-page')).PreparationPage,
  },
  {
    path: '/resume-referrals',
    title: '简历来源',
    permission,
    menu: { group, icon: UserSwitchOutlined },
    load: async () => (await import('./referrals-page')).ReferralsPage,
  },
  {
    path: '/placements',
    title: '就业统计',
    permission,
    menu: { group, icon: FundOutlined },
    load: async () => (await import('./placements-page')).PlacementsPage,
  },
  {
    path: '/occupations',
    title: '行业与职位',
    permission,
    menu: { group, icon: ApartmentOutlined },
    load: async () => (await import('./occupations-page')).OccupationsPage,
  },
];
