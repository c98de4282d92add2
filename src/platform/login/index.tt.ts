import Taro from '@tarojs/taro';
import { PhoneTrigger } from './phone-trigger';
import type { PlatformLogin } from './types';

export const platformLogin: PlatformLogin | undefined = {
  provider: 'douyin-mini',
  async requestCode({ isSilent }) {
    // Douyin can be used without an account, and then gives no code.
    const { code } = await Taro.login({ force: !isSilent });
    if (!code) throw new Error('Nobody is logged in to Douyin');
    return code;
  },
  PhoneTrigger,
};
