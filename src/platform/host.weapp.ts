import { miniProgramHost } from './host-mini';
import type { Host } from './host-types';

export const host: Host = { ...miniProgramHost, platform: 'weapp', source: () => 'weapp' };
