import { errors, jwtVerify, SignJWT } from 'jose';
import { LRUCache } from 'lru-cache';
import { currentRuntime, currentSchool, now } from './context';
import { forbidden } from './errors';
import type { Secrets } from './secrets';
import { DAY_MS, fromNow, MINUTE_MS, SECOND_MS } from './time';

const GUEST_LIFETIME_MS = 7 * DAY_MS;
const LOGIN_LIFETIME_MS = 30 * MINUTE_MS;

export interface Guest {
  userId: null;
  guestId: string;
}

export interface Person {
  userId: string;
  loginId: string;
}

/** Who is calling. It comes from the token alone. */
export type Caller = Guest | Person;

interface Claims {
  sub: string;
  school: string;
  login?: string;
  exp: number;
}

/** A token comes back with every call, and checking its signature costs as much as a query. */
const verified = new LRUCache<string, { claims: Claims; by: Secrets }>({ max: 20_000 });

const signingKey = (): Uint8Array => currentRuntime().secrets.keyFor('access-token');

/** The person's id, or the guest's temporary one. */
export function callerId(caller: Caller): string {
  return caller.userId === null ? caller.guestId : caller.userId;
}

/** The specification passes "my" id to many calls. It is never trusted, only compared. */
export function assertSelf(caller: Caller, userId: string | undefined): void {
  if (userId !== undefined && userId !== callerId(caller)) throw forbidden('不能访问他人的数据');
}

export async function issueAccessToken(
  caller: Caller,
): Promise<{ access_token: string; token_type: 'Bearer'; expires_in: number }> {
  const login = caller.userId === null ? undefined : caller.loginId;
  const lifetimeMs = login ? LOGIN_LIFETIME_MS : GUEST_LIFETIME_MS;
  const token = await new SignJWT({ school: currentSchool().id, login })
    .setProtectedHeader({ alg: 'HS256' })
    .setSubject(callerId(caller))
    .setExpirationTime(fromNow(lifetimeMs))
    .sign(signingKey());
  return { access_token: token, token_type: 'Bearer', expires_in: lifetimeMs / SECOND_MS };
}

async function verify(token: string): Promise<Claims> {
  const { secrets } = currentRuntime();
  const known = verified.get(token);
  if (known?.by === secrets && known.claims.exp * SECOND_MS > now().getTime()) return known.claims;

  const options = { algorithms: ['HS256'], currentDate: now() };
  const { payload: claims } = await jwtVerify<Claims>(token, signingKey(), options);
  verified.set(token, { claims, by: secrets });
  return claims;
}

/** Null for a token that is forged, malformed or expired. */
export async function readAccessToken(
  token: string,
): Promise<{ schoolId: string; caller: Caller } | null> {
  try {
    const { sub, school, login } = await verify(token);
    const caller = login ? { userId: sub, loginId: login } : { userId: null, guestId: sub };
    return { schoolId: school, caller };
  } catch (error) {
    if (error instanceof errors.JOSEError) return null;
    throw error;
  }
}
