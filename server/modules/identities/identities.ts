import { and, eq, inArray } from 'drizzle-orm';
import type { LoginProvider } from '@contract/identities';
import { isProviderSetUp } from '@server/modules/provider-settings';
import { db } from '@server/runtime/context';
import { lockName } from '@server/runtime/database/queries';
import { providersOfSameBrand, requireAppId } from './apps';
import { identities } from './tables';

/** What a platform has told us about a person. It never comes from a client. */
export interface Identity {
  provider: LoginProvider;
  appId: string;
  openId: string;
  unionId: string | null;
}

export type StoredIdentity = typeof identities.$inferSelect;

/** An account's identity in the app that the school uses now. Runs in a transaction. */
export async function findIdentity(
  userId: string,
  provider: LoginProvider,
): Promise<StoredIdentity | undefined> {
  if (!(await isProviderSetUp(provider))) return undefined;
  const appId = await requireAppId(provider);
  const [identity] = await db()
    .select()
    .from(identities)
    .where(and(eq(identities.userId, userId), eq(identities.appId, appId)));
  return identity;
}

/** Makes two devices that bring the same person at once take turns. */
export async function lockAndFind(identity: Identity): Promise<StoredIdentity | undefined> {
  const { appId, openId, unionId } = identity;
  await lockName(`identity:${unionId ?? openId}`);
  const [stored] = await db()
    .select()
    .from(identities)
    .where(and(eq(identities.appId, appId), eq(identities.openId, openId)));
  return stored;
}

/** The accounts that the platform says are this same person's. */
export async function accountsSharingUnionId({ provider, unionId }: Identity): Promise<string[]> {
  if (unionId === null) return [];
  const holders = await db()
    .selectDistinct({ userId: identities.userId })
    .from(identities)
    .where(
      and(
        eq(identities.unionId, unionId),
        inArray(identities.provider, providersOfSameBrand(provider)),
      ),
    );
  return holders.map(({ userId }) => userId);
}

/** False when the account already has another identity in that app. */
export async function addIdentity(userId: string, identity: Identity): Promise<boolean> {
  const added = await db()
    .insert(identities)
    .values({ userId, ...identity })
    .onConflictDoNothing()
    .returning({ id: identities.id });
  return added.length > 0;
}

export async function saveUnionId(id: string, unionId: string): Promise<void> {
  await db().update(identities).set({ unionId }).where(eq(identities.id, id));
}

export async function unlinkAllIdentities(userId: string): Promise<void> {
  await db().delete(identities).where(eq(identities.userId, userId));
}
