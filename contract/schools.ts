import { z } from 'zod';
import { id } from './common';
import { defineCalls } from './define';
import { featureSwitchSchema } from './switches';

export const tenantInfoSchema = z.object({
  id,
  slug: z.string(),
  name: z.string(),
  logUrl: z.string().nullable().describe('The logo’s path, spelled as in the specification.'),
  timeZone: z.string(),
  isDemo: z.boolean(),
});
export type TenantInfo = z.infer<typeof tenantInfoSchema>;

/** The settings that anyone may read. A setting that is not listed here never leaves the server. */
export const publicConfigSchema = z.object({
  companyName: z.string(),
  businessLicence: z.string(),
  icpNumber: z.string(),
  policeNumber: z.string(),
  servicePhone: z.string(),
  features: z.array(featureSwitchSchema).describe('Those switched on for the caller’s platform.'),
});
export type PublicConfig = z.infer<typeof publicConfigSchema>;

export const schoolsCalls = defineCalls({
  'GET /api/consumer-uc/User/TenantInfo': {
    summary: 'The school that this request reaches',
    access: 'guest',
    sharedByGuests: true,
    response: tenantInfoSchema,
  },
  'GET /api/consumer-uc/User/GetConfigItems': {
    summary: 'The school’s public settings',
    access: 'guest',
    sharedByGuests: true,
    response: publicConfigSchema,
    aliases: ['GET /api/TenantManagement/TenantConfigItem/FindByTenantId'],
  },
  'GET /api/TenantManagement/TenantConfigItem/list/by-groupname': {
    summary: 'One public list of settings',
    access: 'guest',
    query: z.object({
      groupName: z
        .enum(['TrustedHosts', 'EncryptionKey'])
        .describe('TrustedHosts open without a leaving notice. EncryptionKey is empty: use TLS.'),
    }),
    response: z.array(z.object({ name: z.string(), value: z.string() })),
  },
  'GET /api/TenantManagement/Platform': {
    summary: 'How the school shows prices',
    access: 'guest',
    sharedByGuests: true,
    response: z.object({ platformType: z.literal([0, 1]).describe('1 is coins, 0 is yuan.') }),
  },
});
