import { type Login, logIn, type Site } from './client';

/** Who holds a device. Without an `account`, a guest. */
export interface Visitor {
  /** A phone number to log in with, or a login that exists already. */
  account?: string | Login | null;
  password?: string;
}

export async function loginOf(site: Site, { account, password }: Visitor) {
  return typeof account === 'string' ? logIn(site, account, password) : (account ?? undefined);
}

/** The device's storage after a login, as src/lib/session.ts and storage.ts write it. */
export function storageOf({ school }: Site, login: Login | undefined, { isBrowser = false } = {}) {
  if (!login) return {};
  const { userId, token, uniqueLoginId, refreshCookie } = login;
  const values = {
    userId,
    token,
    uniqueLoginId,
    ...(!isBrowser && { refreshToken: refreshCookie.value }),
  };
  const prefix = school ? `${school}:` : '';
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [prefix + key, value]));
}

/** The same for a browser, in the form that Taro gives to localStorage's entries. */
export function localStorageOf(site: Site, login: Login | undefined) {
  return Object.entries(storageOf(site, login, { isBrowser: true })).map(([name, data]) => ({
    name,
    value: JSON.stringify({ data }),
  }));
}
