import type { Module } from '@server/runtime/module';
import { bindReferred } from './customers';
import { consoleTour, seedDemo, tour } from './demo';
import { earnOnPayment, reverseOnRefund } from './earning';
import { personalData } from './personal-data';
import { routes } from './routes';
import { settleCommissions } from './settling';
import { staffRoutes } from './staff-routes';

export const promotersModule: Module = {
  routes: [...routes, ...staffRoutes],
  jobs: [bindReferred, earnOnPayment, reverseOnRefund],
  sweeps: [settleCommissions],
  personalData,
  seedDemo,
  tour,
  consoleTour,
};
