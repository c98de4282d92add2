import type { Module } from '@server/runtime/module';
import { seedDemo, tour } from './demo';
import { routes } from './routes';
import { setUpSchool } from './starting-content';

export const decorationModule: Module = { routes, setUpSchool, seedDemo, tour };
