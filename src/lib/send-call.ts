import Taro from '@tarojs/taro';
import { host } from '@app/platform/host';
import type { Envelope, RefusalDetails } from '@contract/common';
import type { Method } from '@contract/define';
import type { Call, CallResult } from '@contract/index';
import { ApiError, hasReason, networkError } from './api-error';
import { ensureConnected, markDisconnected } from './connection';
import { REQUEST_TIMEOUT_MS } from './constants';
import { statusText } from './messages';
import { withQuery } from './query-string';
import { jittered } from './random';
import { absoluteUrl } from './urls';

export interface CallParts {
  params?: Record<string, unknown>;
  query?: object;
  body?: unknown;
  /** A file that is the whole body, in place of JSON. */
  bytes?: ArrayBuffer;
  /** For a call that is better repeated soon than waited for. */
  timeoutMs?: number;
}

const BUSY_PAUSES_MS = [2000, 4000, 8000];

/** What a reverse proxy answers while the server behind it is down. */
const GATEWAY_STATUSES = [502, 503, 504];

/** The address of a call, for the few that an image or a player fetches by itself. */
export function callUrl(name: Call, { params = {}, query }: CallParts = {}): string {
  const path = name
    .slice(name.indexOf('/'))
    .replace(/\{(\w+)\}/g, (_, key: string) => encodeURIComponent(String(params[key])));
  return absoluteUrl(withQuery(path, query));
}

/** What every call carries, besides its token. */
export function callHeaders(): Record<string, string> {
  return {
    'Content-Type': 'application/json',
    'X-Platform': host.platform,
    ...(host.school && { 'X-Tenant': host.school }),
  };
}

/**
 * A call with no token handling; features use `api` instead. A busy server has done nothing with
 * it, so it is sent again.
 */
export async function sendCall<Name extends Call>(
  name: Name,
  parts: CallParts,
  headers: Record<string, string> = {},
): Promise<CallResult<Name>> {
  for (const pauseMs of BUSY_PAUSES_MS) {
    try {
      return await roundTrip(name, parts, headers);
    } catch (error) {
      if (!hasReason(error, 'busy')) throw error;
      await new Promise((resolve) => setTimeout(resolve, jittered(pauseMs)));
    }
  }
  return roundTrip(name, parts, headers);
}

async function roundTrip<Name extends Call>(
  name: Name,
  parts: CallParts,
  headers: Record<string, string>,
): Promise<CallResult<Name>> {
  await ensureConnected();
  const method = name.slice(0, name.indexOf(' ')) as Method;
  const { statusCode, data: envelope } = await Taro.request<Partial<Envelope<unknown>> | null>({
    url: callUrl(name, parts),
    method,
    data: method === 'GET' ? undefined : (parts.bytes ?? JSON.stringify(parts.body ?? {})),
    timeout: parts.timeoutMs ?? REQUEST_TIMEOUT_MS,
    header: {
      ...callHeaders(),
      ...(parts.bytes && { 'Content-Type': 'application/octet-stream' }),
      ...headers,
    },
  }).catch(loseConnection);

  const isOurs = envelope?.status === statusCode;
  if (isOurs && statusCode === 200) return envelope.data as CallResult<Name>;
  // A 200 that is not our envelope comes from something in between, such as a Wi-Fi login page.
  if (!isOurs && (statusCode === 200 || GATEWAY_STATUSES.includes(statusCode))) loseConnection();
  const details = envelope?.data as RefusalDetails | undefined;
  throw new ApiError(statusCode, envelope?.msg || statusText(statusCode), details);
}

function loseConnection(): never {
  markDisconnected();
  throw networkError();
}
