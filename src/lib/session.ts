import { create } from 'zustand';
import type { LoginResult } from '@contract/accounts';
import { readStorage, writeStorage } from './storage';

export interface Session {
  userId: string | null;
  isLoggedIn: boolean;
}

/** Kept for one login and removed with it. A browser's refresh token is in a cookie instead. */
export interface Credentials {
  /** The value of the Authorization header. */
  token?: string;
  refreshToken?: string;
  uniqueLoginId?: string;
}

const sessionOf = (userId: string | null): Session => ({ userId, isLoggedIn: userId !== null });

export const useSession = create<Session>(() => sessionOf(readStorage('userId') ?? null));

let credentials = readCredentials();

export function currentCredentials(): Credentials {
  return credentials;
}

export function saveSession(userId: string | null, next: Credentials): void {
  credentials = next;
  writeStorage('userId', userId);
  writeStorage('token', next.token);
  writeStorage('refreshToken', next.refreshToken);
  writeStorage('uniqueLoginId', next.uniqueLoginId);
  if (userId === useSession.getState().userId) return;
  writeStorage('hasLoggedOut', userId === null ? true : null);
  useSession.setState(sessionOf(userId));
}

/** From the end of a login until the next one. An automatic login would undo the logout. */
export function hasLoggedOut(): boolean {
  return readStorage<boolean>('hasLoggedOut') ?? false;
}

export function startSession(login: LoginResult): void {
  saveSession(login.userId, {
    token: `${login.token_type} ${login.access_token}`,
    refreshToken: login.refresh_token,
    uniqueLoginId: login.uniqueLoginId,
  });
}

export function clearSession(): void {
  saveSession(null, {});
}

/** Takes over a login or logout that happened in another tab of the browser. */
export function adoptStoredSession(): void {
  const next = readCredentials();
  if (next.token && next.token !== credentials.token) {
    saveSession(readStorage('userId') ?? null, next);
  }
}

function readCredentials(): Credentials {
  return {
    token: readStorage('token'),
    refreshToken: readStorage('refreshToken'),
    uniqueLoginId: readStorage('uniqueLoginId'),
  };
}
