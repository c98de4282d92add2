import type { Module } from '@server/runtime/module';
import { bulkRoutes } from './bulk-routes';
import { consoleTour, seedDemo } from './demo';
import { staffRoutes } from './staff-routes';

export const learnersModule: Module = {
  routes: [...staffRoutes, ...bulkRoutes],
  seedDemo,
  consoleTour,
};
