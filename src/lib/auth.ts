import { create } from 'zustand';
import { toast } from '@app/platform/feedback';
import type { LoginResult } from '@contract/accounts';
import { api } from './api';
import { errorMessage, hasReason, hasStatus } from './api-error';
import { clearSession, startSession, useSession } from './session';

export { useSession };

export const useLoginDialog = create(() => ({ isOpen: false }));

let waiting: ((isLoggedIn: boolean) => void)[] = [];

/** Opens the login dialog unless logged in. Resolves to false when the visitor closes it. */
export function requireLogin(): Promise<boolean> {
  if (useSession.getState().isLoggedIn) return Promise.resolve(true);
  useLoginDialog.setState({ isOpen: true });
  return new Promise((resolve) => waiting.push(resolve));
}

/** Stores what a login call answered, closes the dialog and lets the waiting action carry on. */
export function completeLogin(result: LoginResult): void {
  startSession(result);
  closeDialog(true);
}

export function cancelLogin(): void {
  closeDialog(false);
}

/**
 * Ends the login on the server, then here. It throws when the server cannot be told, since a
 * browser's refresh cookie would otherwise stay usable on a computer that looks logged out.
 */
export async function logout(): Promise<void> {
  try {
    await api('POST /api/consumer-uc/User/Logout', {}, { hint: true });
  } catch (error) {
    const isAlreadyOver = hasStatus(error, 401) || hasReason(error, 'account-frozen');
    if (!isAlreadyOver) throw error;
  }
  clearSession();
}

/** `logout` for a button: a failure is shown instead of thrown. */
export function logOutOrExplain(): Promise<void> {
  return logout().catch((error: unknown) => toast(errorMessage(error)));
}

function closeDialog(isLoggedIn: boolean): void {
  const actions = waiting;
  waiting = [];
  useLoginDialog.setState({ isOpen: false });
  for (const carryOn of actions) carryOn(isLoggedIn);
}
