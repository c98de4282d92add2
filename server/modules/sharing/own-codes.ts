import type { OwnQrCode } from '@contract/sharing';
import { transaction } from '@server/runtime/context';
import { spend, type RateLimit } from '@server/runtime/rate-limits';
import { MINUTE_MS } from '@server/runtime/time';
import { makeShareQrCode, type QrCodeRequest } from './qr-codes';

/** WeChat's quota of codes is the whole school's. */
const OWN_CODES: RateLimit = {
  name: 'own-qr-codes',
  max: 30,
  windowMs: MINUTE_MS,
  message: '每分钟最多生成 30 次二维码，请稍后再试',
};

/** A code that its sharer has asked for. Call it outside a transaction. */
export async function drawOwnCode(
  request: QrCodeRequest & { sharerId: string },
): Promise<OwnQrCode> {
  await transaction(() => spend(OWN_CODES, request.sharerId));
  const { kind, mediaType, bytes } = await makeShareQrCode(request);
  return { kind, image: `data:${mediaType};base64,${bytes.toString('base64')}` };
}
