import type { Module } from '@server/runtime/module';
import { tour } from './demo';

export const profileModule: Module = { tour };
