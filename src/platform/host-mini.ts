import Taro from '@tarojs/taro';
import type { Host, UpdateStatus } from './host-types';

declare const __non_webpack_require__: (path: string) => { origin: string; school?: string };

// Read at run time, so that one build serves any installation. This module is part of the main
// package's scripts, which sit beside the file.
const config = __non_webpack_require__('./server.config.js');
const origin = config.origin.replace(/\/+$/, '');

let update: UpdateStatus = { state: 'none' };

export const miniProgramHost: Omit<Host, 'platform' | 'source'> = {
  isBrowser: false,
  origin,
  school: config.school ?? '',
  maxPageStack: 10,
  publicOrigin: () => origin,
  device() {
    const { brand, model, platform, system } = Taro.getSystemInfoSync();
    const osVersion = /\d[\d.]*/.exec(system)?.[0] ?? '';
    return { brand, model, osName: platform.toLowerCase(), osVersion };
  },
  setTitle: (title) => void Taro.setNavigationBarTitle({ title }),
  reload: (url) => void Taro.reLaunch({ url }),
  onNetworkChange: (listener) =>
    Taro.onNetworkStatusChange(({ isConnected }) => listener(isConnected)),
  onUpdateReady(listener) {
    if (!Taro.canIUse('getUpdateManager')) return;
    const updates = Taro.getUpdateManager();
    const restart = (): void => updates.applyUpdate();
    updates.onCheckForUpdate(({ hasUpdate }) => {
      if (hasUpdate) update = { state: 'downloading' };
    });
    updates.onUpdateFailed(() => (update = { state: 'failed' }));
    updates.onUpdateReady(() => {
      update = { state: 'ready', restart };
      listener(restart);
    });
  },
  updateStatus: () => update,
};
