import type { Module } from '@server/runtime/module';
import { consoleTour, seedDemo } from './demo';
import { imageVerdictListener } from './image-verdicts';
import { staffRoutes } from './staff-routes';

export const moderationModule: Module = {
  routes: staffRoutes,
  jobs: [imageVerdictListener],
  seedDemo,
  consoleTour,
};
