import type { Module } from '@server/runtime/module';
import { routes } from './routes';
import { recountQuestion } from './statistics';
import { tour } from './tour';

export const questionViewModule: Module = { routes, jobs: [recountQuestion], tour };
