import { z } from 'zod';

/** Where the learner's app runs. The app names it in the `X-Platform` header. */
export const platformSchema = z.enum(['h5', 'weapp', 'tt']);
export type Platform = z.infer<typeof platformSchema>;

/** Features that need their own licence or category on a platform, so a school can turn them off. */
export const featureSwitchSchema = z.enum(['community', 'careers', 'live', 'lottery', 'promoters']);
export type FeatureSwitch = z.infer<typeof featureSwitchSchema>;
