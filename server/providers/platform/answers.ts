import { z } from 'zod';
import { PlatformFailure } from './failures';
import type { AccessToken } from './types';

const MAINLAND_CODE = '86';

/** Platforms leave an unknown value out, or send it empty. */
export const optionalText = z
  .string()
  .nullish()
  .transform((text) => text || undefined);

export const tokenSchema: z.ZodType<AccessToken> = z
  .object({ access_token: z.string().min(1), expires_in: z.number().positive() })
  .transform((answer) => ({ value: answer.access_token, lifetimeSeconds: answer.expires_in }));

export const sessionSchema = z
  .object({ openid: z.string().min(1), unionid: optionalText, session_key: z.string() })
  .transform(({ openid, unionid, session_key }) => ({
    openId: openid,
    unionId: unionid,
    sessionKey: session_key,
  }));

export const phoneInfoSchema = z.object({
  purePhoneNumber: z.string(),
  countryCode: z.coerce.string(),
  watermark: z.object({ appid: z.string() }),
});

/** Accounts are keyed by 11 digits, which another country's number could share. */
export function mainlandPhone(
  platformName: string,
  appId: string,
  { purePhoneNumber, countryCode, watermark }: z.output<typeof phoneInfoSchema>,
): string {
  if (watermark.appid !== appId) throw new PlatformFailure(platformName, 'code-invalid');
  if (countryCode.replace('+', '') !== MAINLAND_CODE) {
    throw new PlatformFailure(platformName, 'foreign-phone');
  }
  return purePhoneNumber;
}
