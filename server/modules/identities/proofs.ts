import type { LoginProvider } from '@contract/identities';
import { douyinMini, wechatMini, wechatOfficial } from '@server/modules/platforms';
import { badRequest } from '@server/runtime/errors';
import type { Identity } from './identities';

const PLATFORMS = {
  'wechat-mini': wechatMini,
  'wechat-official': wechatOfficial,
  'douyin-mini': douyinMini,
};

/** Asks the platform whom a login code stands for. Its session key and tokens are dropped. */
export async function identify(provider: LoginProvider, code: string): Promise<Identity> {
  const { appId, openId, unionId } = await PLATFORMS[provider].exchangeCode(code);
  return { provider, appId, openId, unionId: unionId ?? null };
}

/** The number behind the code of a mini-program's phone button. */
export async function authorisedPhone(
  { provider, openId }: Identity,
  code: string,
): Promise<string> {
  if (provider === 'wechat-mini') return wechatMini.phoneNumber(code, openId);
  if (provider === 'douyin-mini') return douyinMini.phoneNumber(code);
  throw badRequest('网页里请用短信验证码绑定手机号');
}
