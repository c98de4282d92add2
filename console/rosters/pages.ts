import type { ConsolePage } from '../lib/page';

export const rosterPages: ConsolePage[] = [
  {
    path: '/learners/import',
    title: '导入名单',
    permission: 'learners.manage',
    load: async () => (await import('./import-page')).ImportPage,
  },
];
