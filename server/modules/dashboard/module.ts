import { DEMO_COURSE_TITLES } from '@server/modules/courses';
import type { Module } from '@server/runtime/module';
import { seedDemo } from './demo';
import { staffRoutes } from './staff-routes';

export const dashboardModule: Module = {
  routes: staffRoutes,
  seedDemo,
  consoleTour: () => Promise.resolve([{ path: '/', expect: DEMO_COURSE_TITLES['economic-law'] }]),
};
