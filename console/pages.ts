import { auditPages } from './audit/pages';
import { dashboardPages } from './dashboard/pages';
import { demoPages } from './demo/pages';
import type { ConsolePage } from './lib/page';
import { staffPages } from './staff/pages';

/** Every page of the console. Within a group, the menu keeps this order. */
export const pages: readonly ConsolePage[] = [
  ...dashboardPages,
  ...demoPages,
  ...staffPages,
  ...auditPages,
];
