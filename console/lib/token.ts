import { create } from 'zustand';
import type { Token } from '@contract/accounts';
import { hasStatus, send } from './send';

const CLIENT = { client_id: 'console', client_secret: 'public' } as const;

/** The access token lives in memory alone. A reload gets a new one with the HttpOnly cookie. */
let pendingToken: Promise<Token> | undefined;

/** Whose token we hold: null for nobody's, undefined until the first one has arrived. */
export const useTokenHolder = create<{ userId?: string | null }>(() => ({}));

async function fetchToken(): Promise<Token> {
  const ask = (grant_type: 'refresh_token' | 'client_credentials'): Promise<Token> =>
    send('POST /api/consumer-uc/Token/GetToken', { body: { ...CLIENT, grant_type } });
  try {
    return await ask('refresh_token');
  } catch (error) {
    if (!hasStatus(error, 401) && !hasStatus(error, 403)) throw error;
    return ask('client_credentials');
  }
}

function announce(token: Token): Token {
  useTokenHolder.setState({ userId: token.userId });
  return token;
}

export function adoptToken(token: Token): void {
  pendingToken = Promise.resolve(announce(token));
}

export function forgetToken(): void {
  pendingToken = undefined;
}

/** The Authorization header. Pass the one that was just refused to get a fresh one. */
export async function authorization(refused?: string): Promise<string> {
  const asked = (pendingToken ??= fetchToken().then(announce, (error: unknown) => {
    forgetToken();
    throw error;
  }));
  const { token_type, access_token } = await asked;
  const header = `${token_type} ${access_token}`;
  if (header !== refused) return header;

  // Requests that were refused together share one renewal.
  if (pendingToken === asked) forgetToken();
  return authorization();
}
