import { route } from '@server/runtime/http/route';
import { APPLICATION_SOURCES } from './sources';
import { recordVisit } from './visits';

export const routes = [
  route('GET /api/consumer-uc/User/GetApplicationSourceList', () =>
    Promise.resolve(APPLICATION_SOURCES),
  ),

  route(
    'POST /api/consumer-uc/BrowseRecord/InsertOsUserBrowseRecord',
    ({ caller, platform, body }) => recordVisit(caller, platform, body),
  ),
];
