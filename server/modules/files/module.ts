import type { Module } from '@server/runtime/module';
import { abandonedDraftsSweep } from './drafts';
import { routes } from './routes';

export const filesModule: Module = {
  routes,
  sweeps: [abandonedDraftsSweep],
};
