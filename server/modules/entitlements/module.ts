import type { Module } from '@server/runtime/module';
import { staffRoutes } from './staff-routes';

export const entitlementsModule: Module = {
  routes: staffRoutes,
  consoleTour: () => Promise.resolve([{ path: '/entitlements', expect: '演示学员' }]),
};
