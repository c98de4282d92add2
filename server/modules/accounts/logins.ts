import { createHash } from 'node:crypto';
import { and, desc, eq, gt, isNull, lte, sql } from 'drizzle-orm';
import type { Client } from '@contract/accounts';
import type { Page, PageRequest } from '@contract/common';
import type { Platform } from '@contract/switches';
import { db, now } from '@server/runtime/context';
import { isInGiven, prepared } from '@server/runtime/database/prepared';
import { onlyRow, selectPage } from '@server/runtime/database/queries';
import { unauthorized, type Refusal } from '@server/runtime/errors';
import { recheckConnections } from '@server/runtime/hub/push';
import { randomSecret } from '@server/runtime/secrets';
import { DAY_MS, fromNow, HOUR_MS } from '@server/runtime/time';
import type { Person } from '@server/runtime/tokens';
import { readAccount, readOpenAccount } from './accounts';
import { holdAccount, holdFreeAccounts } from './closing';
import { assertNotDisplaced, isDeviceOf, makeRoomForDevice } from './device-limit';
import { assertNotFrozen } from './freezing';
import { accounts, logins } from './tables';

/** How long a login lasts without being used. */
const IDLE_LIFETIME_MS: Record<Client, number> = { wxw: 30 * DAY_MS, console: 12 * HOUR_MS };

const selectStanding = prepared((orm) =>
  orm
    .select({ frozenAt: accounts.frozenAt, displacedAt: logins.displacedAt })
    .from(logins)
    .innerJoin(accounts, eq(accounts.id, logins.userId))
    .where(
      and(eq(logins.id, sql.placeholder('loginId')), eq(logins.userId, sql.placeholder('userId'))),
    ),
);

export interface Device {
  client: Client;
  platform: Platform;
}

export interface NewLogin extends Person, Device {
  refreshToken: string;
}

/** The token is 256 random bits, so a fast hash is enough. */
const hashOf = (token: string): string => createHash('sha256').update(token).digest('base64url');

const loginEnded = (): Refusal => unauthorized('登录已失效，请重新登录', { reason: 'login-ended' });

export async function startLogin(
  userId: string,
  { client = 'wxw', platform = 'h5' }: Partial<Device> = {},
): Promise<NewLogin> {
  assertNotFrozen(await readOpenAccount(userId));
  if (client === 'wxw') await makeRoomForDevice(userId);
  const refreshToken = randomSecret();
  const expiresAt = fromNow(IDLE_LIFETIME_MS[client]);
  const { loginId } = onlyRow(
    await db()
      .insert(logins)
      .values({ userId, client, platform, expiresAt, refreshTokenHash: hashOf(refreshToken) })
      .returning({ loginId: logins.id }),
  );
  return { userId, loginId, client, platform, refreshToken };
}

/**
 * Extends the login that a refresh token belongs to. The token is not rotated: an answer lost on a
 * bad network, or two tabs renewing at once, would otherwise log the person out.
 */
export async function renewLogin(
  refreshToken: string | undefined,
  client: Client,
): Promise<Person> {
  if (!refreshToken) throw loginEnded();
  const [login] = await db()
    .update(logins)
    .set({ expiresAt: fromNow(IDLE_LIFETIME_MS[client]) })
    .where(
      and(
        eq(logins.refreshTokenHash, hashOf(refreshToken)),
        eq(logins.client, client),
        gt(logins.expiresAt, now()),
      ),
    )
    .returning();
  if (!login) throw loginEnded();
  assertNotFrozen(await readAccount(login.userId));
  assertNotDisplaced(login);
  return { userId: login.userId, loginId: login.id };
}

/** Runs before each of a person's calls, so a logout or a freeze takes effect at once. */
export async function checkLogin({ userId, loginId }: Person): Promise<void> {
  const [, [login]] = await Promise.all([
    holdAccount(userId),
    selectStanding().execute({ userId, loginId }),
  ]);
  if (!login) throw loginEnded();
  assertNotFrozen(login);
  assertNotDisplaced(login);
}

const selectGoodLogins = prepared((orm) =>
  orm
    .select({ id: logins.id, userId: logins.userId })
    .from(logins)
    .innerJoin(accounts, eq(accounts.id, logins.userId))
    .where(and(isInGiven(logins.id, 'ids'), isNull(accounts.frozenAt), isNull(logins.displacedAt))),
);

/** `checkLogin` for many at once. Gives the ids of the logins that pass without any waiting. */
export async function findGoodLogins(people: Person[]): Promise<Set<string>> {
  const [heldIds, good] = await Promise.all([
    holdFreeAccounts(people.map(({ userId }) => userId)),
    selectGoodLogins().execute({ ids: people.map(({ loginId }) => loginId) }),
  ]);
  const ownerOf = new Map(good.map(({ id, userId }) => [id, userId]));
  const passing = people.filter(
    ({ userId, loginId }) => heldIds.has(userId) && ownerOf.get(loginId) === userId,
  );
  return new Set(passing.map(({ loginId }) => loginId));
}

export async function loginStartedAt(loginId: string): Promise<Date> {
  const [login] = await db().select().from(logins).where(eq(logins.id, loginId));
  if (!login) throw loginEnded();
  return login.createdAt;
}

/** Gives the client that the login belonged to, unless it had already ended. */
export async function endLogin(loginId: string): Promise<Client | undefined> {
  const [ended] = await db().delete(logins).where(eq(logins.id, loginId)).returning();
  if (ended) recheckConnections(ended.userId);
  return ended?.client;
}

interface AppLogin {
  id: string;
  platform: Platform;
  createdAt: string;
  renewedAt: string;
}

/** A person's logins to the learner's app, the most recently used first. */
export async function listAppLogins(userId: string, page: PageRequest): Promise<Page<AppLogin>> {
  const query = db()
    .select()
    .from(logins)
    .where(isDeviceOf(userId))
    .orderBy(desc(logins.expiresAt), desc(logins.id));
  const { items, total } = await selectPage(query.$dynamic(), page);
  return {
    total,
    items: items.map(({ id, platform, createdAt, expiresAt }) => ({
      id,
      platform,
      createdAt: createdAt.toISOString(),
      renewedAt: new Date(expiresAt.getTime() - IDLE_LIFETIME_MS.wxw).toISOString(),
    })),
  };
}

export async function deleteExpiredLogins(): Promise<void> {
  await db().delete(logins).where(lte(logins.expiresAt, now()));
}
