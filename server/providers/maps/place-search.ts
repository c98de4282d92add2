import { z } from 'zod';
import type { MapProvider } from '@contract/map-providers';
import { REGEO } from './amap';
import { askMap, signed } from './request';
import { GEOCODER } from './tencent';
import type { MapAccount, Point } from './types';

type Place = Point & { name: string; address: string };
type SearchPlaces = (
  account: MapAccount,
  wanted: { keyword: string; city: string },
) => Promise<Place[]>;

/** Amap writes an empty text as `[]`. */
const words = z.string().catch('');

const amapSchema = z.object({
  pois: z.array(z.object({ name: words, address: words, location: words })),
});

const searchAmap: SearchPlaces = async ({ key, signingSecret }, { keyword, city }) => {
  const query = signed({ key, keywords: keyword, ...(city && { city }) }, signingSecret);
  const { pois } = await askMap({ ...REGEO, path: '/v3/place/text' }, query, amapSchema);
  return pois.flatMap(({ name, address, location }) => {
    const [longitude, latitude] = location.split(',').map(Number);
    return longitude && latitude ? { name, address, longitude, latitude } : [];
  });
};

const tencentSchema = z.object({
  data: z.array(
    z.object({
      title: words,
      address: words,
      location: z.object({ lng: z.number(), lat: z.number() }),
    }),
  ),
});

const searchTencent: SearchPlaces = async ({ key, signingSecret }, { keyword, city }) => {
  const api = { ...GEOCODER, path: '/ws/place/v1/suggestion' };
  const query = signed(
    { key, keyword, ...(city && { region: city }) },
    signingSecret,
    `${api.path}?`,
  );
  const { data } = await askMap(api, query, tencentSchema);
  return data.map(({ title: name, address, location }) => ({
    name,
    address,
    longitude: location.lng,
    latitude: location.lat,
  }));
};

export const PLACE_SEARCHES: Record<MapProvider, SearchPlaces> = {
  'tencent-map': searchTencent,
  amap: searchAmap,
};
