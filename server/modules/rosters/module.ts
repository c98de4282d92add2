import type { Module } from '@server/runtime/module';
import { staffRoutes } from './staff-routes';

export const rostersModule: Module = {
  routes: staffRoutes,
  consoleTour: () => Promise.resolve([{ path: '/learners/import', expect: '点击选择名单' }]),
};
