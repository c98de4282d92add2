import { and, eq } from 'drizzle-orm';
import type { FeatureState } from '@contract/schools-staff';
import {
  featureSwitchSchema,
  platformSchema,
  type FeatureSwitch,
  type Platform,
} from '@contract/switches';
import { db } from '@server/runtime/context';
import { disabledFeatures } from './tables';

export async function featuresOn(platform: Platform): Promise<FeatureSwitch[]> {
  const disabled = await db()
    .select({ feature: disabledFeatures.feature })
    .from(disabledFeatures)
    .where(eq(disabledFeatures.platform, platform));
  return featureSwitchSchema.options.filter(
    (name) => !disabled.some((row) => row.feature === name),
  );
}

export async function isFeatureOn(feature: FeatureSwitch, platform: Platform): Promise<boolean> {
  return (await featuresOn(platform)).includes(feature);
}

export async function switchFeature(
  feature: FeatureSwitch,
  platform: Platform,
  isOn: boolean,
): Promise<void> {
  if (isOn) {
    await db()
      .delete(disabledFeatures)
      .where(and(eq(disabledFeatures.feature, feature), eq(disabledFeatures.platform, platform)));
  } else {
    await db().insert(disabledFeatures).values({ feature, platform }).onConflictDoNothing();
  }
}

export async function listFeatureStates(): Promise<FeatureState[]> {
  const disabled = await db().select().from(disabledFeatures);
  return featureSwitchSchema.options.map((feature) => ({
    feature,
    platforms: platformSchema.options.filter(
      (platform) => !disabled.some((row) => row.feature === feature && row.platform === platform),
    ),
  }));
}
