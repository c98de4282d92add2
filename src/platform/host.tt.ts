import Taro from '@tarojs/taro';
import { miniProgramHost } from './host-mini';
import type { Host } from './host-types';

export const host: Host = {
  ...miniProgramHost,
  platform: 'tt',
  source: () => 'tt',
  hideNativeTabBar: () => void Taro.hideTabBar({ animation: false }),
};
