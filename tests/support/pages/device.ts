import { queryClient } from '@app/lib/query-client';
import { clearSession, saveSession } from '@app/lib/session';
import type { Login } from '../product';
import { resetStores } from './zustand';

declare const cookieJar: {
  removeAllCookiesSync(): void;
  setCookieSync(cookie: string, url: string): void;
};

/** Makes the window a device on which the app has never run. */
export function wipeDevice() {
  clearSession();
  resetStores();
  queryClient.clear();
  localStorage.clear();
  sessionStorage.clear();
  cookieJar.removeAllCookiesSync();
}

export function storeLogin({ userId, token, uniqueLoginId, refreshCookie }: Login) {
  const { name, value, path } = refreshCookie;
  cookieJar.setCookieSync(`${name}=${value}; Path=${path}; HttpOnly`, location.href);
  saveSession(userId, { token, uniqueLoginId });
}
