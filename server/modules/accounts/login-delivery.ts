import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Client, LoginResult } from '@contract/accounts';
import { currentSchool } from '@server/runtime/context';
import { DAY_MS, SECOND_MS } from '@server/runtime/time';
import { issueAccessToken } from '@server/runtime/tokens';
import type { NewLogin } from './logins';

const COOKIE: CookieSerializeOptions = {
  path: '/api/consumer-uc',
  httpOnly: true,
  sameSite: 'strict',
  secure: 'auto',
};

/**
 * The longest that browsers allow; the server decides when a login ends. Renewals leave the cookie
 * alone, so a slow answer in one tab cannot overwrite a newer login from another.
 */
const COOKIE_LIFETIME_SECONDS = (400 * DAY_MS) / SECOND_MS;

/** Several schools and the console can share one host name. */
const cookieName = (client: Client): string => `refresh_${client}_${currentSchool().slug}`;

export function readRefreshCookie(request: FastifyRequest, client: Client): string | undefined {
  return request.cookies[cookieName(client)];
}

export function clearRefreshCookie(reply: FastifyReply, client: Client): void {
  void reply.clearCookie(cookieName(client), COOKIE);
}

/** A browser gets the refresh token where scripts cannot read it; mini-programs have no cookies. */
export async function deliverLogin(login: NewLogin, reply: FastifyReply): Promise<LoginResult> {
  const { userId, loginId, client, platform, refreshToken } = login;
  const result = { ...(await issueAccessToken(login)), userId, uniqueLoginId: loginId };
  void reply.setCookie('uniqueLoginId', loginId, COOKIE);
  if (platform !== 'h5') return { ...result, refresh_token: refreshToken };

  const lasting = { ...COOKIE, maxAge: COOKIE_LIFETIME_SECONDS };
  void reply.setCookie(cookieName(client), refreshToken, lasting);
  return result;
}
