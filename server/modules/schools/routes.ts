import { route } from '@server/runtime/http/route';
import { readSchoolSettings, readTenantInfo } from './settings';
import { featuresOn } from './switches';

export const routes = [
  route('GET /api/consumer-uc/User/TenantInfo', readTenantInfo),

  route('GET /api/consumer-uc/User/GetConfigItems', async ({ platform }) => ({
    ...(await readSchoolSettings()),
    features: await featuresOn(platform),
  })),

  route('GET /api/TenantManagement/TenantConfigItem/list/by-groupname', async ({ query }) => {
    if (query.groupName === 'EncryptionKey') return [];
    const { trustedHosts } = await readSchoolSettings();
    return trustedHosts.map((value) => ({ name: 'host', value }));
  }),

  route('GET /api/TenantManagement/Platform', async () => {
    const { showsPricesInCoins } = await readSchoolSettings();
    return { platformType: showsPricesInCoins ? (1 as const) : (0 as const) };
  }),
];
