import { withQuery } from '@app/lib/query-string';
import { host } from '../host';
import type { ChoosePlace, OpenPlace } from './types';

/** Amap's public page needs no key, and hands over to its app where that is installed. */
export const openPlace: OpenPlace = ({ longitude, latitude, name }) => {
  const marker = { position: `${longitude},${latitude}`, name, coordinate: 'gaode', callnative: 1 };
  host.leaveFor?.(withQuery('https://uri.amap.com/marker', marker));
};

/** A browser has none, and uses the page /choose-location. */
export const choosePlace = undefined as ChoosePlace | undefined;
