import { schoolAddress } from '@server/modules/schools';
import { currentRuntime, now } from '@server/runtime/context';
import { unavailable } from '@server/runtime/errors';
import { sameText } from '@server/runtime/secrets';
import { fromNow, MINUTE_MS } from '@server/runtime/time';
import type { Caller } from '@server/runtime/tokens';
import { authorisationExpired, holderOf } from './tickets';

const STATE_LIFETIME_MS = 10 * MINUTE_MS;
const RETURN_PAGE = 'pages-login/h5-login-move/h5-login-move';

/** In hex, because WeChat allows only letters and digits. */
function stateFor(caller: Caller, expiresAtMs: number): string {
  const signed = `${holderOf(caller)}:${expiresAtMs}`;
  const signature = currentRuntime().secrets.sign('oauth-state', signed);
  return `${expiresAtMs}x${Buffer.from(signature, 'base64url').toString('hex')}`;
}

export function issueState(caller: Caller): string {
  return stateFor(caller, fromNow(STATE_LIFETIME_MS).getTime());
}

/** A return link that someone else started must not log this browser in to their account. */
export function checkState(caller: Caller, state: string): void {
  const expiresAtMs = Number.parseInt(state, 10);
  const isGood = expiresAtMs > now().getTime() && sameText(state, stateFor(caller, expiresAtMs));
  if (!isGood) throw authorisationExpired();
}

/**
 * Always the school's own page: where to go after it stays on the device. The browser keeps its
 * storage under the `school` that it came with, so it has to come back with the same one.
 */
export async function returnAddress(school: string | undefined): Promise<string> {
  const appAddress = await schoolAddress();
  if (!appAddress) throw unavailable('学校还没有绑定域名，暂时不能用微信登录');
  const address = new URL(RETURN_PAGE, appAddress);
  if (school) address.searchParams.set('school', school);
  return address.href;
}
