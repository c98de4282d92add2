import type { Module } from '@server/runtime/module';
import { accountsModule } from './accounts/module';
import { agreementsModule } from './agreements/module';
import { demoModuleFor } from './demo/module';
import { filesModule } from './files/module';
import { schoolsModule } from './schools/module';
import { staffModule } from './staff/module';
import { verificationModule } from './verification/module';
import { visitsModule } from './visits/module';

/** A module comes after those it uses: new schools and the demo are filled in this order. */
const features: Module[] = [
  schoolsModule,
  filesModule,
  verificationModule,
  accountsModule,
  staffModule,
  agreementsModule,
  visitsModule,
];

export const modules: readonly Module[] = [...features, demoModuleFor(features)];
