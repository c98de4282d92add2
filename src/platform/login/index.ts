import { host } from '../host';
import type { PlatformLogin } from './types';

/** A browser other than WeChat's knows nobody. */
export const platformLogin: PlatformLogin | undefined =
  host.source() === 'wechat-browser'
    ? // Replacing keeps Back from landing on an authorisation that is already used.
      { provider: 'wechat-official', leaveFor: (url) => location.replace(url) }
    : undefined;
