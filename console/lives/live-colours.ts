import type { LiveState } from '@contract/lives';

export const LIVE_COLOURS: Partial<Record<LiveState, string>> = {
  upcoming: 'blue',
  'on-air': 'red',
  replay: 'success',
};
