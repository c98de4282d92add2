import { z } from 'zod';
import { defineCalls } from './define';
import { featureSwitchSchema, platformSchema } from './switches';

export const miniPlatformSchema = platformSchema.exclude(['h5']);
export type MiniPlatform = z.infer<typeof miniPlatformSchema>;

const releaseSchema = z.object({
  platform: miniPlatformSchema,
  appId: z.string().nullable(),
  origin: z.string().nullable().describe('Where the mini-program finds this server.'),
  omittedFeatures: z.array(featureSwitchSchema),
  domains: z.array(z.object({ kind: z.string(), addresses: z.array(z.string()) })),
  privacy: z.array(z.object({ name: z.string(), purpose: z.string() })),
});
export type Release = z.infer<typeof releaseSchema>;

const access = 'settings.manage';
const params = z.object({ platform: miniPlatformSchema });

export const miniProgramsCalls = defineCalls({
  'GET /api/admin/mini-programs/{platform}': {
    summary: 'What the school’s mini-program would hold, and what to enter at its platform',
    access,
    params,
    response: releaseSchema,
  },
  'POST /api/admin/mini-programs/{platform}/project': {
    summary: 'The school’s mini-program, as a zipped project that is ready to upload',
    access,
    audit: '下载小程序',
    params,
    produces: 'application/zip',
  },
});
