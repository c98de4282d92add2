import { transaction } from '@server/runtime/context';
import { route, routeInSteps } from '@server/runtime/http/route';
import { spend, type RateLimit } from '@server/runtime/rate-limits';
import { MINUTE_MS } from '@server/runtime/time';
import { ENTRY_PAGE, makeShareQrCode } from './qr-codes';
import { findScene } from './scenes';
import { signOwnPage } from './signing';

/** WeChat's quota of codes is the whole school's. */
export const OWN_CODES: RateLimit = {
  name: 'own-qr-codes',
  max: 30,
  windowMs: MINUTE_MS,
  message: '每分钟最多生成 30 次二维码，请稍后再试',
};

export const routes = [
  routeInSteps('GET /api/consumer-uc/WxConfigure/GetWxSign', ({ query }) => signOwnPage(query.url)),

  route('GET /api/consumer-oc/Share/ResolveScene', ({ query }) => findScene(query.scene)),

  routeInSteps('GET /api/consumer-uc/User/UserQrCodes', async ({ caller, platform, query }) => {
    await transaction(() => spend(OWN_CODES, caller.userId));
    const { kind, mediaType, bytes } = await makeShareQrCode({
      path: ENTRY_PAGE,
      sharerId: caller.userId,
      platform,
      fallbackOrigin: query.origin,
    });
    return { kind, image: `data:${mediaType};base64,${bytes.toString('base64')}` };
  }),
];
