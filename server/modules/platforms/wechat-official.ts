import type { SubscribeMessage } from '@server/providers/platform/types';
import { fetchWechatToken } from '@server/providers/wechat/api';
import { oauthUrl, type OAuthRequest } from '@server/providers/wechat/oauth-url';
import * as client from '@server/providers/wechat/official-account';
import { settingsOf } from './settings';
import { defineToken } from './tokens';

/** `snsapi_base` is silent. `snsapi_userinfo` asks, and also gives the unionid and the profile. */
type Scope = 'snsapi_base' | 'snsapi_userinfo';

const withToken = defineToken('wechat-official', 'wechat-official', fetchWechatToken);

export const wechatOfficial = {
  async authorizeUrl(request: OAuthRequest & { scope?: Scope }): Promise<string> {
    const { appId } = await settingsOf('wechat-official');
    return oauthUrl(appId, { ...request, scope: request.scope ?? 'snsapi_userinfo' });
  },

  exchangeCode: async (code: string): Promise<client.OAuthGrant> =>
    client.exchangeCode(await settingsOf('wechat-official'), code),

  userInfo: client.userInfo,

  sendSubscribeMessage: (message: SubscribeMessage): Promise<void> =>
    withToken((token) => client.sendSubscribeMessage(token, message)),
};
