import { v4 as randomId } from 'uuid';
import type { Call, CallResult, ApiInput, InputAndOptions } from '@contract/index';
import { hasStatus, send, type CallParts } from './send';
import { authorization } from './token';

interface ApiOptions {
  /** Names the action, so that repeating it has one effect. Each call gets its own by default. */
  idempotencyKey?: string;
}

/** Makes a call of the contract and returns its `data`, or throws an `ApiError`. */
export function api<Name extends Call>(
  name: Name,
  ...[input, options]: InputAndOptions<ApiInput<Name>, ApiOptions>
): Promise<CallResult<Name>> {
  return callApi(name, (input ?? {}) as CallParts, options);
}

/** `api` for generic code, whose input was already checked against the contract. */
export async function callApi<Name extends Call>(
  name: Name,
  parts: CallParts,
  { idempotencyKey = randomId() }: ApiOptions = {},
): Promise<CallResult<Name>> {
  const sendWith = (token: string): Promise<CallResult<Name>> =>
    send(name, parts, { Authorization: token, 'Idempotency-Key': idempotencyKey });

  const token = await authorization();
  try {
    return await sendWith(token);
  } catch (error) {
    if (!hasStatus(error, 401)) throw error;
    return sendWith(await authorization(token));
  }
}
