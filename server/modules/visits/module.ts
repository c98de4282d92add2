import type { Module } from '@server/runtime/module';
import { forgetOldRows } from '@server/runtime/retention';
import { personalData } from './personal-data';
import { routes } from './routes';
import { visits } from './tables';

export const visitsModule: Module = {
  personalData,
  routes,
  sweeps: [forgetOldRows('visits.forget-old', visits, 'browseRecords')],
};
