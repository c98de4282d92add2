import { currentRuntime, now } from '../context';
import { notFound } from '../errors';
import { findSchool } from '../school-lookup';
import type { Caller } from '../tokens';
import type { Visitor } from './connection';
import { HUB_LIMITS } from './limits';

interface Claims {
  connectionId: string;
  schoolId: string;
  caller: Caller;
  expiresAtMs: number;
}

const PURPOSE = 'hub-ticket';

/**
 * SignalR's connection token. It is signed and not stored, so any instance can take the socket. It
 * also stands in for the access token, which thus stays out of addresses and proxies' logs.
 */
export function issueTicket({ connectionId, school, caller }: Visitor): string {
  const expiresAtMs = now().getTime() + HUB_LIMITS.ticketLifetimeMs;
  const claims: Claims = { connectionId, schoolId: school.id, caller, expiresAtMs };
  const body = Buffer.from(JSON.stringify(claims)).toString('base64url');
  return `${body}.${currentRuntime().secrets.sign(PURPOSE, body)}`;
}

function claimsOf(ticket: string): Claims | undefined {
  const [body = '', signature = ''] = ticket.split('.');
  if (!currentRuntime().secrets.verify(PURPOSE, body, signature)) return undefined;
  const claims = JSON.parse(Buffer.from(body, 'base64url').toString()) as Claims;
  return claims.expiresAtMs > now().getTime() ? claims : undefined;
}

export async function readTicket(ticket: string): Promise<Visitor> {
  const claims = claimsOf(ticket);
  const school = claims && (await findSchool(claims.schoolId));
  if (!claims || !school) throw notFound('连接不存在或已过期，请重新连接');
  return { connectionId: claims.connectionId, school, caller: claims.caller };
}
