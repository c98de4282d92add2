import { PROVIDERS } from '@contract/providers';
import type { Module } from '@server/runtime/module';
import { staffRoutes } from './staff-routes';

export const providerSettingsModule: Module = {
  routes: staffRoutes,
  consoleTour: () =>
    Promise.resolve([{ path: '/providers', expect: PROVIDERS['aliyun-sms'].title }]),
};
