import type { ConsolePage } from './lib/page';

/** Every page of the console. Within a group, the menu keeps this order. */
export const pages: readonly ConsolePage[] = [
  //
];
