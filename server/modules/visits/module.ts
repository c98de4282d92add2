import type { Module } from '@server/runtime/module';
import { routes } from './routes';
import { forgetOldVisits } from './visits';

export const visitsModule: Module = { routes, sweeps: [forgetOldVisits] };
