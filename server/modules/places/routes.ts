import { routeInSteps } from '@server/runtime/http/route';
import { callerId } from '@server/runtime/tokens';
import { listCities } from './cities';
import { findAddress, searchPlaces } from './find-address';

export const routes = [
  routeInSteps('GET /api/identity/Address/Address', ({ caller, query }) =>
    findAddress({ longitude: query.Lng, latitude: query.Lat }, callerId(caller)),
  ),

  routeInSteps('GET /api/identity/Address/Search', ({ caller, query }) =>
    searchPlaces(query, callerId(caller)),
  ),

  routeInSteps('GET /api/consumer-oc/Site/allCity', listCities),
];
