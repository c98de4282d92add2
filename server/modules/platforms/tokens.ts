import { setTimeout as sleep } from 'node:timers/promises';
import type { PlatformProvider } from '@contract/platform-providers';
import { PROVIDERS, type SettingsOf } from '@contract/providers';
import { failedFor, PlatformFailure } from '@server/providers/platform/failures';
import type { AccessToken } from '@server/providers/platform/types';
import { assertNoTransaction, currentRuntime, transaction } from '@server/runtime/context';
import { settingsOf } from './settings';
import { claimToken, endFetch, fetchLeaseMs, type TokenSlot } from './token-store';

const POLL_MS = 100;

type FetchToken = () => Promise<AccessToken>;

/** Makes a call with the school's token. The call is repeated once if the token is refused. */
export type WithToken<Name extends PlatformProvider> = <Result>(
  call: (token: string, settings: SettingsOf<Name>) => Promise<Result>,
) => Promise<Result>;

async function renew(slot: TokenSlot, fetchToken: FetchToken, oldToken?: string): Promise<string> {
  let fetched: AccessToken | undefined;
  try {
    fetched = await fetchToken();
    return fetched.value;
  } catch (error) {
    // An early renewal that fails costs nothing while the old token lasts.
    if (oldToken) return oldToken;
    throw error;
  } finally {
    await transaction(() => endFetch(slot, fetched));
  }
}

/** Waits by polling, since no lock may be held across a call to the platform. */
async function obtain(slot: TokenSlot, fetchToken: FetchToken, refused?: string): Promise<string> {
  for (let waitedMs = 0; waitedMs <= fetchLeaseMs(); waitedMs += POLL_MS) {
    const { token, mustFetch } = await transaction(() => claimToken(slot, refused));
    if (mustFetch) return renew(slot, fetchToken, token);
    if (token) return token;
    await sleep(POLL_MS);
  }
  throw new PlatformFailure(PROVIDERS[slot.provider].title, 'platform-timeout');
}

/** A token that all instances share. `name` is stored, and tells a provider's tokens apart. */
export function defineToken<Name extends PlatformProvider>(
  name: string,
  provider: Name,
  fetchWith: (settings: SettingsOf<Name>) => Promise<AccessToken>,
): WithToken<Name> {
  return async (call) => {
    assertNoTransaction('Calling a platform');
    const settings = await settingsOf(provider);
    const { secrets } = currentRuntime();
    const settingsFingerprint = secrets.sign('platform-settings', JSON.stringify(settings));
    const slot = { name, provider, settingsFingerprint };
    const fetchToken: FetchToken = () => fetchWith(settings);

    const token = await obtain(slot, fetchToken);
    try {
      return await call(token, settings);
    } catch (error) {
      if (!failedFor(error, 'token-refused')) throw error;
      return call(await obtain(slot, fetchToken, token), settings);
    }
  };
}
