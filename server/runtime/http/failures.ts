import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Envelope, RefusalDetails } from '@contract/common';
import { DISK_FULL } from '../disk';
import {
  badRequest,
  conflict,
  errorCode,
  isDatabaseLost,
  Refusal,
  rootCause,
  tooLarge,
  unavailable,
} from '../errors';

export const MAX_BODY_MEGABYTES = 2;

const REFUSALS_BY_CODE: Record<string, () => Refusal> = {
  FST_ERR_CTP_BODY_TOO_LARGE: () => tooLarge(`请求内容不能超过 ${MAX_BODY_MEGABYTES} MB`),
  FST_ERR_CTP_INVALID_MEDIA_TYPE: () => new Refusal(406, '请求格式错误：请使用 application/json'),
  FST_ERR_CTP_INVALID_CONTENT_LENGTH: () => badRequest('请求内容不完整，请重试'),
  FST_ERR_CTP_INVALID_JSON_BODY: () => badRequest('请求内容不是有效的 JSON'),
  FST_ERR_BAD_URL: () => badRequest('请求地址不正确'),
  ENOSPC: () => unavailable(DISK_FULL),
  // PostgreSQL's own disk.
  '53100': () => unavailable(DISK_FULL),
  // PostgreSQL's foreign key and unique violations: the last line of defence behind a module's checks.
  '23503': () => badRequest('关联的记录不存在，或仍在被使用'),
  '23505': () => conflict('相同的记录已经存在'),
  // A deadlock: one of the two transactions was rolled back and can simply be repeated.
  '40P01': () => unavailable('服务器繁忙，请重试'),
};

function refusalFor(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  const code = errorCode(error);
  const known = code && REFUSALS_BY_CODE[code];
  if (known) return known();
  if (isDatabaseLost(error)) return unavailable('服务暂时不可用，请稍后重试');

  const { statusCode = 500 } = Object(error) as { statusCode?: number };
  return statusCode < 500 ? new Refusal(statusCode, '请求不正确，服务器无法处理') : undefined;
}

/** Turns anything thrown into an envelope. People get a plain sentence; the log gets the cause. */
export function sendFailure(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { status, message, details } =
    refusalFor(error) ?? new Refusal(500, `服务器发生错误（编号 ${request.id}）`);
  // Logging each of these would add to their cause.
  if (status >= 500 && details?.reason !== 'busy' && details?.reason !== 'disk-full') {
    request.log.error({ err: rootCause(error), route: request.routeOptions.url }, 'A call failed');
  }
  if (details?.retryAfterSeconds) void reply.header('retry-after', details.retryAfterSeconds);

  const envelope: Envelope<RefusalDetails | null> = { status, msg: message, data: details ?? null };
  void reply
    .code(status)
    .header('cache-control', 'no-store')
    .type('application/json; charset=utf-8')
    .send(JSON.stringify(envelope));
}
