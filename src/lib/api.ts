import { showLoading } from '@app/platform/feedback';
import type { ApiInput, Call, CallResult, InputAndOptions } from '@contract/index';
import { hasReason, hasStatus } from './api-error';
import { ensureConnected } from './connection';
import { REQUEST_HINT_DELAY_MS } from './constants';
import { leaveFrozenAccount } from './frozen-account';
import { messages } from './messages';
import { randomString } from './random';
import { type CallParts, sendCall } from './send-call';
import { authorization, replaceToken } from './token';

export interface ApiOptions {
  /** Names the action, so that repeating it has one effect. Each call gets its own by default. */
  idempotencyKey?: string;
  /** Shows 请求中... when the answer is slow. For actions that the learner is waiting on. */
  hint?: boolean;
  timeoutMs?: CallParts['timeoutMs'];
}

/** Makes a call of the contract and returns its `data`, or throws an `ApiError`. */
export function api<Name extends Call>(
  name: Name,
  ...[input, options]: InputAndOptions<ApiInput<Name>, ApiOptions>
): Promise<CallResult<Name>> {
  return callApi(name, (input ?? {}) as CallParts, options);
}

/** `api` for the generic hooks, whose input was already checked against the contract. */
export async function callApi<Name extends Call>(
  name: Name,
  parts: CallParts,
  { idempotencyKey, hint, timeoutMs }: ApiOptions = {},
): Promise<CallResult<Name>> {
  const key = idempotencyKey ?? (name.startsWith('GET ') ? undefined : randomString(24));
  const hideHint = hint ? showLoading(messages.requesting, REQUEST_HINT_DELAY_MS) : undefined;
  try {
    return await sendWithToken(
      name,
      { ...parts, timeoutMs },
      key ? { 'Idempotency-Key': key } : {},
    );
  } catch (error) {
    if (hasReason(error, 'account-frozen')) void leaveFrozenAccount();
    throw error;
  } finally {
    hideHint?.();
  }
}

async function sendWithToken<Name extends Call>(
  name: Name,
  parts: CallParts,
  headers: Record<string, string>,
): Promise<CallResult<Name>> {
  await ensureConnected();
  const token = await authorization();
  try {
    return await sendCall(name, parts, { ...headers, Authorization: token });
  } catch (error) {
    if (!hasStatus(error, 401)) throw error;
    return sendCall(name, parts, { ...headers, Authorization: await replaceToken(token) });
  }
}
