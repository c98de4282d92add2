import { auditPages } from './audit/pages';
import type { ConsolePage } from './lib/page';
import { staffPages } from './staff/pages';

/** Every page of the console. Within a group, the menu keeps this order. */
export const pages: readonly ConsolePage[] = [...staffPages, ...auditPages];
