import type { Module } from '@server/runtime/module';
import { indexingJobs } from './built-in-kinds';
import { seedDemo, tour } from './demo';
import { routes } from './routes';

export const searchModule: Module = { routes, jobs: indexingJobs, seedDemo, tour };
