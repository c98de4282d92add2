import { z } from 'zod';
import { tokenSchema } from '../platform/answers';
import { askPlatform, type PlatformApi } from '../platform/request';
import type { AccessToken, AppCredentials, SubscribeMessage } from '../platform/types';

export const WECHAT: PlatformApi = {
  name: '微信',
  endpoint: 'WECHAT_API_ENDPOINT',
  // A success may leave the code out.
  codeSchema: z.object({ errcode: z.number().default(0) }).transform(({ errcode }) => errcode),
  codes: {
    'platform-busy': [-1, 43108],
    'token-refused': [40001, 40014, 42001],
    'platform-quota': [45009, 45011],
    'code-invalid': [40029, 41008, 42003],
    'code-used': [40163],
    'risky-user': [40226],
    'wrong-app-id': [40013],
    'wrong-secret': [40125, 40243],
    'ip-not-allowed': [40164],
    'not-permitted': [48001],
    'user-not-recent': [61010],
    'not-subscribed': [43101],
    'messages-banned': [43107],
    'wrong-template': [40037],
    'message-refused': [45168, 47003],
  },
};

/**
 * Never forces a refresh: an ordinary request already replaces a dead token, and a forced one would
 * end the token that the school's other systems hold.
 */
export function fetchWechatToken({ appId, appSecret }: AppCredentials): Promise<AccessToken> {
  return askPlatform(WECHAT, {
    path: '/cgi-bin/stable_token',
    body: { grant_type: 'client_credential', appid: appId, secret: appSecret },
    answer: tokenSchema,
  });
}

export function subscribeMessageBody({ openId, templateId, page, data }: SubscribeMessage): object {
  const fields = Object.entries(data).map(([name, value]) => [name, { value }] as const);
  return { touser: openId, template_id: templateId, page, data: Object.fromEntries(fields) };
}
