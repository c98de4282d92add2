import type { Module } from '@server/runtime/module';
import { consoleTour, seedDemo } from './demo';
import { createStartingRoles } from './roles';
import { routes } from './routes';

export const staffModule: Module = {
  routes,
  setUpSchool: createStartingRoles,
  seedDemo,
  consoleTour,
};
