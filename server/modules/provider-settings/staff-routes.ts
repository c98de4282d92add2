import { PROVIDERS } from '@contract/providers';
import { route, routeInSteps } from '@server/runtime/http/route';
import { editProvider, listProviderStates } from './editing';
import { forgetProviderSettings } from './settings';
import { testProvider } from './testing';

export const staffRoutes = [
  route('GET /api/admin/providers', listProviderStates),

  route('PUT /api/admin/providers/{provider}', async ({ params: { provider }, body, audit }) => {
    audit({ target: PROVIDERS[provider].title, changes: await editProvider(provider, body) });
  }),

  route('DELETE /api/admin/providers/{provider}', async ({ params: { provider }, audit }) => {
    await forgetProviderSettings(provider);
    audit({ target: PROVIDERS[provider].title });
  }),

  routeInSteps('POST /api/admin/providers/{provider}/test', async ({ params, body, audit }) => {
    const result = await testProvider(params.provider, body.values);
    const outcome = result.isWorking ? '通过' : '未通过';
    audit({ target: `${PROVIDERS[params.provider].title}（${outcome}）` });
    return result;
  }),
];
