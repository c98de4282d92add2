import { route, routeInSteps } from '@server/runtime/http/route';
import { drawOwnCode } from './own-codes';
import { ENTRY_PAGE } from './qr-codes';
import { findScene } from './scenes';
import { signOwnPage } from './signing';

export const routes = [
  routeInSteps('GET /api/consumer-uc/WxConfigure/GetWxSign', ({ query }) => signOwnPage(query.url)),

  route('GET /api/consumer-oc/Share/ResolveScene', ({ query }) => findScene(query.scene)),

  routeInSteps('GET /api/consumer-uc/User/UserQrCodes', ({ caller, platform, query }) =>
    drawOwnCode({
      path: ENTRY_PAGE,
      sharerId: caller.userId,
      platform,
      fallbackOrigin: query.origin,
    }),
  ),
];
