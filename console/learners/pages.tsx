import { TeamOutlined } from '@ant-design/icons';
import type { LearnerSection } from '../lib/learner-section';
import type { ConsolePage } from '../lib/page';

/** The sections are handed in, so that a feature which adds one may itself use this folder. */
export const learnerPages = (sections: readonly LearnerSection[]): ConsolePage[] => [
  {
    path: '/learners',
    title: '学员',
    permission: 'learners.view',
    menu: { group: '学员', icon: TeamOutlined },
    load: async () => (await import('./learners-page')).LearnersPage,
  },
  {
    path: '/learners/tags',
    title: '学员标签',
    permission: 'learners.view',
    load: async () => (await import('./tags-page')).TagsPage,
  },
  {
    path: '/learners/:id',
    title: '学员档案',
    permission: 'learners.view',
    async load() {
      const { LearnerPage } = await import('./learner-page');
      return () => <LearnerPage sections={sections} />;
    },
  },
];
