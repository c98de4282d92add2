import type { Module } from '@server/runtime/module';
import { demoModuleFor } from './demo/module';
import { schoolsModule } from './schools/module';
import { visitsModule } from './visits/module';

/** A module comes after those it uses: new schools and the demo are filled in this order. */
const features: Module[] = [schoolsModule, visitsModule];

export const modules: readonly Module[] = [...features, demoModuleFor(features)];
