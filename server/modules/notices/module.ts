import type { Module } from '@server/runtime/module';
import { announceAgreementChange } from './agreement-changes';
import { sendBatchJob } from './broadcasts';
import { consoleTour, seedDemo, tour } from './demo';
import { sendDueReminders } from './reminders';
import { routes } from './routes';

export const noticesModule: Module = {
  routes,
  jobs: [announceAgreementChange, sendBatchJob],
  sweeps: [sendDueReminders],
  seedDemo,
  tour,
  consoleTour,
};
