import type { ConsolePage } from '../lib/page';

export const miniProgramPages: ConsolePage[] = [
  {
    path: '/settings/mini-programs',
    title: '小程序',
    permission: 'settings.manage',
    load: async () => (await import('./release-page')).ReleasePage,
  },
];
