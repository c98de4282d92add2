import type { ApplicationSource } from '@contract/visits';

/** Visits store the number, so a released one never changes its meaning. */
export const APPLICATION_SOURCES: ApplicationSource[] = [
  { sourceType: 1, key: 'browser', name: '浏览器' },
  { sourceType: 2, key: 'wechat-browser', name: '微信内网页' },
  { sourceType: 3, key: 'weapp', name: '微信小程序' },
  { sourceType: 4, key: 'tt', name: '抖音小程序' },
];
