import { randomInt } from 'node:crypto';
import { eq, lte } from 'drizzle-orm';
import { assertNoTransaction, db, now, transaction } from '@server/runtime/context';
import { badRequest } from '@server/runtime/errors';
import { spend, type RateLimit } from '@server/runtime/rate-limits';
import { fromNow, MINUTE_MS } from '@server/runtime/time';
import { hashCode, matchesCode } from './code-hash';
import { DRAWABLE_DIGITS } from './draw-digits';
import { imageCodes } from './tables';

const LENGTH = 4;
const LIFETIME_MS = 5 * MINUTE_MS;

const IMAGE_LIMIT: RateLimit = {
  name: 'image-codes',
  max: 20,
  windowMs: MINUTE_MS,
  message: '图形验证码每分钟最多更换 20 次，请稍后再试',
};

/** Gives the digits to draw. They replace the phone's last image code. */
export async function issueImageCode(phone: string): Promise<string> {
  await spend(IMAGE_LIMIT, phone);
  const anyDigit = (): string | undefined => DRAWABLE_DIGITS[randomInt(DRAWABLE_DIGITS.length)];
  const code = Array.from({ length: LENGTH }, anyDigit).join('');
  const fresh = {
    codeHash: hashCode({ phone, purpose: 'image', code }),
    expiresAt: fromNow(LIFETIME_MS),
  };
  await db()
    .insert(imageCodes)
    .values({ phone, ...fresh })
    .onConflictDoUpdate({ target: [imageCodes.schoolId, imageCodes.phone], set: fresh });
  return code;
}

/** An image allows one answer, so it is spent in a transaction that a refusal cannot undo. */
export async function redeemImageCode(phone: string, code: string): Promise<void> {
  assertNoTransaction('Redeeming an image code');
  const [issued] = await transaction(() =>
    db().delete(imageCodes).where(eq(imageCodes.phone, phone)).returning(),
  );
  const isLive = issued !== undefined && issued.expiresAt > now();
  if (isLive && matchesCode({ phone, purpose: 'image', code }, issued.codeHash)) return;

  const message = `图形验证码${isLive ? '不正确' : '已失效'}，请输入新图片中的数字`;
  throw badRequest(message, { reason: 'image-code-wrong', fields: { imageCode: message } });
}

export async function deleteExpiredImageCodes(): Promise<void> {
  await db().delete(imageCodes).where(lte(imageCodes.expiresAt, now()));
}
