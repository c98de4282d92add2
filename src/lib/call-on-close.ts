import { postOnClose } from '@app/platform/closing';
import type { Call } from '@contract/index';
import { callHeaders, callUrl } from './send-call';
import { currentCredentials } from './session';

/** Makes a last call, of at most 64 KB, if the app is closed outright. Returns the way to call it off. */
export function callOnClose(lastCall: () => { name: Call; body: unknown } | undefined): () => void {
  return postOnClose(() => {
    const [call, { token }] = [lastCall(), currentCredentials()];
    if (!call || !token) return undefined;
    const headers = { ...callHeaders(), Authorization: token };
    return { url: callUrl(call.name), headers, body: call.body };
  });
}
