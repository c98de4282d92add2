import type { Module } from '@server/runtime/module';
import { consoleTour, seedDemo, tour } from './demo';
import { partRoutes } from './part-routes';
import { personalData } from './personal-data';
import { routes } from './routes';

export const resumesModule: Module = {
  routes: [...routes, ...partRoutes],
  personalData,
  seedDemo,
  tour,
  consoleTour,
};
