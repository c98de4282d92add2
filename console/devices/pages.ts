import type { ConsolePage } from '../lib/page';

export const devicePages: ConsolePage[] = [
  {
    path: '/settings/devices',
    title: '登录设备',
    permission: 'settings.manage',
    load: async () => (await import('./devices-page')).DevicesPage,
  },
];
