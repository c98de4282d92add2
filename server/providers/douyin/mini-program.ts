import { z } from 'zod';
import { mainlandPhone, sessionSchema } from '../platform/answers';
import { askPlatform } from '../platform/request';
import type {
  AppCredentials,
  MiniProgramSession,
  SubscribeMessage,
  Verdict,
} from '../platform/types';
import { DOUYIN, DOUYIN_APPS } from './api';
import { decryptPhoneInfo, readPrivateKey } from './phone-crypto';

/** Douyin downloads the image, or takes its bytes. */
export type CheckedImage = { url: string } | { bytes: Buffer };

const predictionsSchema = z.object({ predicts: z.array(z.object({ hit: z.boolean() })) });

const verdictOf = ({ predicts }: z.output<typeof predictionsSchema>): Verdict =>
  predicts.some(({ hit }) => hit) ? 'risky' : 'pass';

export async function exchangeCode(
  { appId, appSecret }: AppCredentials,
  code: string,
): Promise<MiniProgramSession> {
  const { data } = await askPlatform(DOUYIN_APPS, {
    path: '/api/apps/v2/jscode2session',
    body: { appid: appId, secret: appSecret, code, anonymous_code: '' },
    answer: z.object({ data: sessionSchema }),
  });
  return { appId, ...data };
}

export async function phoneNumber(
  clientToken: string,
  { appId, privateKey, code }: { appId: string; privateKey?: string; code: string },
): Promise<string> {
  const key = readPrivateKey(privateKey);
  const { data } = await askPlatform(DOUYIN, {
    path: '/api/apps/v1/get_phonenumber_info/',
    headers: { 'access-token': clientToken },
    body: { code },
    answer: z.object({ data: z.string() }),
  });
  return mainlandPhone(DOUYIN.name, appId, decryptPhoneInfo(data, key));
}

export async function checkText(appsToken: string, text: string): Promise<Verdict> {
  const { data } = await askPlatform(DOUYIN_APPS, {
    path: '/api/v2/tags/text/antidirt',
    headers: { 'x-token': appsToken },
    body: { tasks: [{ content: text }] },
    answer: z.object({ data: z.tuple([predictionsSchema]) }),
  });
  return verdictOf(data[0]);
}

export async function checkImage(
  clientToken: string,
  appId: string,
  image: CheckedImage,
): Promise<Verdict> {
  const source =
    'url' in image ? { image: image.url } : { image_data: image.bytes.toString('base64') };
  const answer = await askPlatform(DOUYIN, {
    path: '/api/apps/v1/censor/image/',
    headers: { 'access-token': clientToken },
    body: { app_id: appId, ...source },
    answer: predictionsSchema,
  });
  return verdictOf(answer);
}

export async function sendSubscribeMessage(
  clientToken: string,
  { openId, templateId, page, data }: SubscribeMessage,
): Promise<void> {
  await askPlatform(DOUYIN, {
    path: '/api/notification/v2/subscription/notify_user/',
    headers: { 'access-token': clientToken },
    body: { msg_id: templateId, open_id: openId, page, data },
    answer: z.unknown(),
  });
}
