import type { Subscriber } from './types';

/** A browser has no subscribe messages. */
export const subscriber = undefined as Subscriber | undefined;
