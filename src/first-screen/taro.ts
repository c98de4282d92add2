// What `@tarojs/taro` is on the server, where a page is drawn once and nothing ever happens to it.

export const router = { path: '', params: {} };

const neverCalled = (): void => undefined;

export const useRouter = (): typeof router => router;
export const useDidHide = neverCalled;
export const useDidShow = neverCalled;
export const usePullDownRefresh = neverCalled;
export const useReachBottom = neverCalled;
export const useShareAppMessage = neverCalled;

export default {
  getCurrentPages: (): object[] => [],
  getStorageSync: (): string => '',
  setStorageSync: neverCalled,
  removeStorageSync: neverCalled,
};
