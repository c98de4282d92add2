import type { Host } from './host-types';

/** As much of H5's host as drawing a first screen reads. The renderer sets the school. */
export const host: Partial<Host> = {
  platform: 'h5',
  isBrowser: true,
  origin: '',
  school: '',
  publicOrigin: () => '',
  source: () => 'browser',
};
