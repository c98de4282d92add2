import Taro from '@tarojs/taro';
import { PhoneTrigger } from './phone-trigger';
import type { PlatformLogin } from './types';

export const platformLogin: PlatformLogin | undefined = {
  provider: 'wechat-mini',
  requestCode: async () => (await Taro.login()).code,
  PhoneTrigger,
};
