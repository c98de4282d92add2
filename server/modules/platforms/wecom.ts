import { oauthUrl, type OAuthRequest } from '@server/providers/wechat/oauth-url';
import * as client from '@server/providers/wecom/wecom';
import { settingsOf } from './settings';
import { defineToken } from './tokens';

const withToken = defineToken('wecom', 'wecom', client.fetchWecomToken);

export const wecom = {
  /** Asks the member to share their phone as well. */
  async authorizeUrl(request: OAuthRequest): Promise<string> {
    const { corpId, agentId } = await settingsOf('wecom');
    return oauthUrl(corpId, { ...request, scope: 'snsapi_privateinfo' }, { agentid: agentId });
  },

  /** The member whom an OAuth code stands for. Undefined for someone outside the company. */
  async identify(code: string): Promise<client.WecomMember | undefined> {
    const { corpId } = await settingsOf('wecom');
    // Each step retries by itself, because the code cannot be exchanged twice.
    const { userid: memberId, user_ticket: ticket } = await withToken((token) =>
      client.exchangeCode(token, code),
    );
    if (!memberId) return undefined;
    const { name } = await withToken((token) => client.readMember(token, memberId));
    const phone = ticket && (await withToken((token) => client.readMemberPhone(token, ticket)));
    return { corpId, memberId, name, phone };
  },
};
