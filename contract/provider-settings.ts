import { z } from 'zod';
import { instant, version } from './common';
import { defineCalls } from './define';
import { providerSchema } from './providers';

/** Keyed by the names of a provider's fields, whose own schemas the server then applies. */
const fieldValuesSchema = z.record(
  z.string().max(60),
  z.union([z.string().max(20_000), z.number()]).nullish(),
);
export type FieldValues = z.infer<typeof fieldValuesSchema>;

const providerStateSchema = z.object({
  provider: providerSchema,
  values: fieldValuesSchema.describe('What is saved, or the defaults. Never a secret.'),
  filledFields: z.array(z.string()).describe('The names of the fields that hold a saved value.'),
  callbackUrl: z.string().optional().describe('Only a path while the school has no known address.'),
  version: version.nullable().describe('Null until it is set up.'),
  updatedAt: instant.nullable(),
});
export type ProviderState = z.infer<typeof providerStateSchema>;

export const providerEditSchema = providerStateSchema.pick({ values: true, version: true });
export type ProviderEdit = z.infer<typeof providerEditSchema>;

export const providerTestSchema = z.object({ values: fieldValuesSchema.default({}) });

const testResultSchema = z.object({
  isWorking: z.boolean(),
  message: z.string().describe('What happened, and what to do about it.'),
});
export type TestResult = z.infer<typeof testResultSchema>;

const params = z.object({ provider: providerSchema });

export const providerSettingsCalls = defineCalls({
  'GET /api/admin/providers': {
    summary: 'Every outside service, with the school’s settings for it',
    access: 'providers.manage',
    response: z.array(providerStateSchema),
  },
  'PUT /api/admin/providers/{provider}': {
    summary: 'Set a service up. A blank secret keeps the stored one',
    access: 'providers.manage',
    audit: '配置第三方服务',
    params,
    body: providerEditSchema,
  },
  'DELETE /api/admin/providers/{provider}': {
    summary: 'Forget a service’s settings and secrets',
    access: 'providers.manage',
    audit: '清除第三方服务的配置',
    params,
  },
  'POST /api/admin/providers/{provider}/test': {
    summary: 'Try the saved settings against the service',
    access: 'providers.manage',
    audit: '测试第三方服务',
    params,
    body: providerTestSchema,
    response: testResultSchema,
  },
});
