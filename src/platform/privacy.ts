import type { Privacy } from './privacy-types';

/** Only WeChat asks the app to collect consent to its privacy guide. */
export const privacy: Privacy | undefined = undefined;
