import { toast } from '@app/platform/feedback';
import type { Token } from '@contract/accounts';
import type { CallInput } from '@contract/index';
import { hasReason, hasStatus } from './api-error';
import { leaveEndedLogin } from './ended-login';
import { messages } from './messages';
import { sendCall } from './send-call';
import { clearSession, currentCredentials, saveSession, useSession } from './session';
import { stored } from './stored-state';

const GET_TOKEN = 'POST /api/consumer-uc/Token/GetToken';

let renewal: Promise<string> | undefined;

/** The Authorization header. While a token is being fetched, every request waits for that one. */
export async function authorization(): Promise<string> {
  return renewal ?? currentCredentials().token ?? renewToken();
}

/** Fetches a new token: the login's if there is one, else a guest's. */
export function renewToken(): Promise<string> {
  renewal ??= fetchToken().finally(() => (renewal = undefined));
  return renewal;
}

/** Calls that were refused together share one renewal. */
export async function replaceToken(refused: string): Promise<string> {
  return currentCredentials().token === refused ? renewToken() : authorization();
}

async function fetchToken(): Promise<string> {
  const before = currentCredentials();
  const answer = await (useSession.getState().isLoggedIn ? refreshLogin() : requestGuestToken());

  // A login or logout while the request was under way makes its answer obsolete.
  if (currentCredentials() !== before) return currentCredentials().token ?? fetchToken();
  if (!answer) {
    clearSession();
    toast(messages.loginExpired);
    return fetchToken();
  }
  const token = `${answer.token_type} ${answer.access_token}`;
  saveSession(answer.userId, { ...before, token });
  return token;
}

/** Null when the server has ended the login. Any other failure leaves the login in place. */
async function refreshLogin(): Promise<Token | null> {
  const { refreshToken, uniqueLoginId } = currentCredentials();
  try {
    return await requestToken({ grant_type: 'refresh_token', refresh_token: refreshToken });
  } catch (error) {
    // A displaced login is kept until its dialog has been answered.
    if (hasReason(error, 'login-displaced')) void leaveEndedLogin(uniqueLoginId, error.message);
    else if (hasStatus(error, 400, 401)) return null;
    throw error;
  }
}

async function requestGuestToken(): Promise<Token> {
  const guestId = stored.guestSecret.get() ?? undefined;
  const token = await requestToken({ grant_type: 'client_credentials', guestId });
  stored.guestSecret.set(token.guestId ?? null);
  return token;
}

type Grant = Omit<CallInput<typeof GET_TOKEN>['body'], 'client_id' | 'client_secret'>;

function requestToken(grant: Grant): Promise<Token> {
  return sendCall(GET_TOKEN, { body: { client_id: 'wxw', client_secret: 'public', ...grant } });
}
