import { z } from 'zod';
import { optionalText } from '../platform/answers';
import { PlatformFailure } from '../platform/failures';
import { askPlatform } from '../platform/request';
import type { AppCredentials, PlatformPerson, SubscribeMessage } from '../platform/types';
import { subscribeMessageBody, WECHAT } from './api';

export interface OAuthGrant extends PlatformPerson {
  /** The person's own token, good only for `userInfo`. Must stay on the server. */
  userToken: string;
}

export interface WechatProfile {
  nickname?: string;
  avatarUrl?: string;
  unionId?: string;
}

export async function exchangeCode(
  { appId, appSecret }: AppCredentials,
  code: string,
): Promise<OAuthGrant> {
  const answer = await askPlatform(WECHAT, {
    path: '/sns/oauth2/access_token',
    query: { appid: appId, secret: appSecret, code, grant_type: 'authorization_code' },
    answer: z.object({
      access_token: z.string(),
      openid: z.string().min(1),
      unionid: optionalText,
      is_snapshotuser: z.number().optional(),
    }),
  });
  // In WeChat's preview of a page, the visitor has a dummy identity.
  if (answer.is_snapshotuser === 1) throw new PlatformFailure(WECHAT.name, 'snapshot-user');
  return { appId, openId: answer.openid, unionId: answer.unionid, userToken: answer.access_token };
}

/** Needs a grant of the scope `snsapi_userinfo`. */
export async function userInfo({ userToken, openId }: OAuthGrant): Promise<WechatProfile> {
  const { nickname, headimgurl, unionid } = await askPlatform(WECHAT, {
    path: '/sns/userinfo',
    query: { access_token: userToken, openid: openId, lang: 'zh_CN' },
    answer: z.object({ nickname: optionalText, headimgurl: optionalText, unionid: optionalText }),
  });
  return { nickname, avatarUrl: headimgurl, unionId: unionid };
}

export async function sendSubscribeMessage(
  token: string,
  message: SubscribeMessage,
): Promise<void> {
  await askPlatform(WECHAT, {
    path: '/cgi-bin/message/subscribe/bizsend',
    query: { access_token: token },
    body: subscribeMessageBody(message),
    answer: z.unknown(),
  });
}
