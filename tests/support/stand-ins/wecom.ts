import { check, createCodes, createTokens, createTraffic, servePlatform } from './platform-server';
import { wechatError } from './wechat';

export const WECOM = {
  corpId: 'ww00000000000000c3',
  agentId: '1000002',
  appSecret: 'stand-in-wecom-secret',
};

/** WeCom on loopback, with one company and its app. */
export async function startWecom() {
  const traffic = createTraffic();
  const tokens = createTokens({ invalid: 40014, expired: 42001 });
  const [codes, tickets] = [0, 1].map(() => createCodes({ invalid: 40029, used: 40029 }));
  const names = new Map();

  const withToken = (handle) => (request) => {
    tokens.check(request.query.access_token);
    return { errcode: 0, ...handle(request) };
  };

  const handlers = {
    'GET /cgi-bin/gettoken'({ query }) {
      check(query.corpid === WECOM.corpId, 40013);
      check(query.corpsecret === WECOM.appSecret, 40001);
      return { errcode: 0, ...tokens.issue() };
    },
    'GET /cgi-bin/agent/get': withToken(({ query }) => {
      check(query.agentid === WECOM.agentId, 301002);
      return { name: '测试应用' };
    }),
    'GET /cgi-bin/auth/getuserinfo': withToken(({ query }) => {
      const { memberId, name, phone } = codes.spend(query.code);
      if (!memberId) return { openid: 'outsider' };
      names.set(memberId, name);
      return { userid: memberId, user_ticket: phone && tickets.issue(phone) };
    }),
    'GET /cgi-bin/user/get': withToken(({ query }) => {
      check(names.has(query.userid), 60111);
      return { userid: query.userid, name: names.get(query.userid) };
    }),
    'POST /cgi-bin/auth/getuserdetail': withToken(({ body }) => ({
      mobile: tickets.spend(body.user_ticket),
    })),
  };

  return {
    ...(await servePlatform(traffic, handlers, wechatError)),
    ...traffic.controls,
    /** The OAuth code of `{ memberId, name?, phone? }`, or with `{}` of an outsider. */
    loginCode: codes.issue,
    expireTokens: tokens.expire,
  };
}
