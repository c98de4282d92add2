import type { Module } from '@server/runtime/module';
import { consoleTour, seedDemo } from './demo';
import { staffRoutes } from './staff-routes';

export const moderationModule: Module = { routes: staffRoutes, seedDemo, consoleTour };
