import type { ConsolePage } from '../lib/page';

export const dictionaryPages: ConsolePage[] = [
  {
    path: '/settings/dictionaries',
    title: '选项字典',
    permission: 'settings.manage',
    load: async () => (await import('./dictionaries-page')).DictionariesPage,
  },
];
