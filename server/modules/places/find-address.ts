import type { MapProvider } from '@contract/map-providers';
import type { Address, NamedPlace } from '@contract/places';
import type { SettingsOf } from '@contract/providers';
import { isProviderSetUp, requireProviderSettings } from '@server/modules/provider-settings';
import { MAP_CLIENTS, MapFailure, type Point, type Region } from '@server/providers/maps';
import { PLACE_SEARCHES } from '@server/providers/maps/place-search';
import { currentRuntime, currentSchool, transaction } from '@server/runtime/context';
import { unavailable } from '@server/runtime/errors';
import { spend, spent, type RateLimit } from '@server/runtime/rate-limits';
import { DAY_MS, HOUR_MS } from '@server/runtime/time';
import { recallAddress, rememberAddress } from './known-addresses';

const IN_ORDER_OF_PREFERENCE: readonly MapProvider[] = ['tencent-map', 'amap'];

/** Counts only the questions that reach a map service. */
const LOOKUP_LIMIT: RateLimit = {
  name: 'address-lookups',
  max: 30,
  windowMs: HOUR_MS,
  message: '每小时最多查询 30 个新位置，请稍后再试',
};

interface Service {
  provider: MapProvider;
  settings: SettingsOf<MapProvider>;
}

/** A hundredth of a degree: enough to name a district, too little to find a home. */
const coarse = (degrees: number): number => Number(degrees.toFixed(2));

function addressOf({ province, city, district, areaCode }: Region): Address {
  return { mergedName: ['中国', province, city, district].filter(Boolean).join(','), areaCode };
}

async function listServices(): Promise<Service[]> {
  const services: Service[] = [];
  for (const provider of IN_ORDER_OF_PREFERENCE) {
    if (!(await isProviderSetUp(provider))) continue;
    services.push({ provider, settings: await requireProviderSettings(provider) });
  }
  return services;
}

/** Guests cost nothing to make, so only a limit for the whole school protects its quota. */
async function spendBudget({ provider, settings }: Service): Promise<void> {
  const message = `24 小时内的 ${settings.dailyBudget} 次查询已用完`;
  const budget = { name: 'map-budget', max: settings.dailyBudget, windowMs: DAY_MS, message };
  if ((await spent(budget, provider)) >= budget.max) throw new MapFailure(message);
  await spend(budget, provider);
}

async function askInTurn<Answer>(
  services: Service[],
  ask: (service: Service) => Promise<Answer>,
): Promise<Answer> {
  for (const service of services) {
    const { provider } = service;
    try {
      await transaction(() => spendBudget(service));
      return await ask(service);
    } catch (error) {
      if (!(error instanceof MapFailure)) throw error;
      const entry = { school: currentSchool().slug, provider, cause: error.message };
      currentRuntime().log.warn(entry, 'A map service gave no address');
    }
  }
  throw unavailable('地图服务暂时不可用，请稍后再试', { reason: 'map-unavailable' });
}

/** Null outside China's cities, and for a school without a map service. Opens its own transactions. */
export async function findAddress(point: Point, askerId: string): Promise<Address | null> {
  const centre = { longitude: coarse(point.longitude), latitude: coarse(point.latitude) };
  const known = await transaction(() => recallAddress(centre));
  if (known !== undefined) return known;

  const services = await transaction(listServices);
  if (services.length === 0) return null;
  await transaction(() => spend(LOOKUP_LIMIT, askerId));
  const region = await askInTurn(services, ({ provider, settings }) =>
    MAP_CLIENTS[provider](settings, centre),
  );
  const address = region && addressOf(region);
  await transaction(() => rememberAddress(centre, address));
  return address;
}

/** Null for a school without a map service. Opens its own transactions. */
export async function searchPlaces(
  wanted: { keyword: string; city: string },
  askerId: string,
): Promise<NamedPlace[] | null> {
  const services = await transaction(listServices);
  if (services.length === 0) return null;
  await transaction(() => spend(LOOKUP_LIMIT, askerId));
  return askInTurn(services, ({ provider, settings }) =>
    PLACE_SEARCHES[provider](settings, wanted),
  );
}
