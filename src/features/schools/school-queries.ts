import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useApiQuery } from '@app/lib/queries';
import { stored } from '@app/lib/stored-state';
import type { PublicConfig, TenantInfo } from '@contract/schools';
import type { FeatureSwitch } from '@contract/switches';

/** A school's settings change rarely, and are read on nearly every page. */
const RARELY_CHANGES = { staleTime: 5 * 60_000 };

export function useTenantInfo(): UseQueryResult<TenantInfo> {
  return useApiQuery('GET /api/consumer-uc/User/TenantInfo', {}, RARELY_CHANGES);
}

export function useSchoolConfig(): UseQueryResult<PublicConfig> {
  return useApiQuery('GET /api/consumer-uc/User/GetConfigItems', {}, RARELY_CHANGES);
}

/** Whether the school has switched a feature on for this platform. False until that is known. */
export function useFeature(feature: FeatureSwitch): boolean {
  return useSchoolConfig().data?.features.includes(feature) ?? false;
}

/** The hosts whose pages open without a leaving notice. */
export function useTrustedHosts(): UseQueryResult<string[]> {
  return useApiQuery(
    'GET /api/TenantManagement/TenantConfigItem/list/by-groupname',
    { query: { groupName: 'TrustedHosts' } },
    { select: (items) => items.map(({ value }) => value.toLowerCase()) },
  );
}

/** Keeps the stored school and its price display up to date. The shell calls it once. */
export function useStoredSchool(): void {
  const tenant = useTenantInfo().data;
  const platform = useApiQuery('GET /api/TenantManagement/Platform', {}, RARELY_CHANGES).data;
  useEffect(() => {
    if (tenant?.name) stored.tenantInfo.set(tenant);
    if (platform) stored.platformType.set(platform.platformType);
  }, [tenant, platform]);
}
