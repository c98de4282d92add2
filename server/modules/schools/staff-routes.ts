import { FEATURE_NAMES, PLATFORM_NAMES } from '@contract/switches';
import { describeChanges } from '@server/runtime/http/audit';
import { route } from '@server/runtime/http/route';
import { readProfile, saveProfile } from './profile';
import { isFeatureOn, listFeatureStates, switchFeature } from './switches';

export const staffRoutes = [
  route('GET /api/admin/school', readProfile),

  route('PUT /api/admin/school', async ({ body, audit }) => {
    audit({ target: body.name, changes: await saveProfile(body) });
  }),

  route('GET /api/admin/school/features', listFeatureStates),

  route('PUT /api/admin/school/features', async ({ body, audit }) => {
    const { feature, platform, isOn } = body;
    const before = { isOn: await isFeatureOn(feature, platform) };
    await switchFeature(feature, platform, isOn);
    audit({
      target: FEATURE_NAMES[feature],
      changes: describeChanges(before, body, {
        isOn: [PLATFORM_NAMES[platform], (state) => (state ? '开启' : '关闭')],
      }),
    });
  }),
];
