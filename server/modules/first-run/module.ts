import type { Module } from '@server/runtime/module';
import { staffRoutes } from './staff-routes';

export const firstRunModule: Module = { routes: staffRoutes };
