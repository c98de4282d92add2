import type { Module } from '@server/runtime/module';
import { expiredUploadsSweep } from './records';
import { staffRoutes } from './staff-routes';

export const uploadsModule: Module = { routes: staffRoutes, sweeps: [expiredUploadsSweep] };
