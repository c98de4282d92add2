import { storedValue } from '@app/lib/stored-value';
import { toast } from '@app/platform/feedback';
import { readPosition } from '@app/platform/location';
import type { Position } from '@app/platform/location/types';
import { requestPermission } from '@app/platform/permissions';
import type { NamedPlace } from '@contract/places';
import { place } from './place-store';

/** What the person has chosen by hand, which goes before wherever the device is. */
export const chosen = {
  city: storedValue<string | null>('chosenCity', null),
  origin: storedValue<NamedPlace | null>('chosenOrigin', null),
};

export function useCity(): string | undefined {
  const located = place.city.use();
  return chosen.city.use() ?? located?.city;
}

/** About a hundred metres: enough to sort by, and too little to find a door. */
const rough = (degrees: number): number => Number(degrees.toFixed(3));

/** Where distances are measured from. */
export function useOrigin(): { name?: string; query: { Lng?: number; Lat?: number } } {
  const [picked, position] = [chosen.origin.use(), place.position.use()];
  const from = picked ?? position;
  if (!from) return { query: {} };
  return {
    name: picked?.name ?? '当前位置',
    query: { Lng: rough(from.longitude), Lat: rough(from.latitude) },
  };
}

/** Call it from a tap. It explains a refusal or a failure itself. */
export async function locateOnRequest(): Promise<Position | undefined> {
  if ((await requestPermission('location')) !== 'granted') return undefined;
  const position = await readPosition().catch(() => toast('没有获取到位置，可以手动选择'));
  if (!position) return undefined;
  place.position.set({ longitude: position.longitude, latitude: position.latitude });
  return position;
}
