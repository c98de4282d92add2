import { and, eq, gt, inArray, isNull, or, type SQL } from 'drizzle-orm';
import type { ProductAccess } from '@contract/entitlements';
import { accounts, isOpenAccount } from '@server/modules/accounts';
import { db, now } from '@server/runtime/context';
import { entitlements, type Entitlement } from './tables';

/** The condition on `entitlements` for those that give access now. */
export function isInForce(): SQL | undefined {
  return and(
    isNull(entitlements.revokedAt),
    or(isNull(entitlements.expiresAt), gt(entitlements.expiresAt, now())),
  );
}

/** The condition on `accounts` for the people who may use a product now. */
export function holdsNow(productId: string): SQL | undefined {
  const holders = db()
    .select({ id: entitlements.userId })
    .from(entitlements)
    .where(and(eq(entitlements.productId, productId), isInForce()));
  return and(inArray(accounts.id, holders), isOpenAccount());
}

/** Everything that a person has ever been granted of one product. */
export async function listHeld(userId: string, productId: string): Promise<Entitlement[]> {
  return db()
    .select()
    .from(entitlements)
    .where(and(eq(entitlements.userId, userId), eq(entitlements.productId, productId)));
}

/** The longest-lasting entitlement that is not revoked decides. */
export function accessFrom(held: Entitlement[]): ProductAccess {
  const ends = held
    .filter(({ revokedAt }) => !revokedAt)
    .map(({ expiresAt }) => expiresAt?.getTime() ?? Infinity);
  if (ends.length === 0) return { state: 'none', expiresAt: null };
  const end = Math.max(...ends);
  return {
    state: end > now().getTime() ? 'active' : 'expired',
    expiresAt: end === Infinity ? null : new Date(end).toISOString(),
  };
}

export async function readAccess(userId: string | null, productId: string): Promise<ProductAccess> {
  return accessFrom(userId ? await listHeld(userId, productId) : []);
}

/** Reads a person's access to a batch of products, and returns how to look each one up. */
export async function readAccesses(
  userId: string | null,
  productIds: string[],
): Promise<(productId: string) => ProductAccess> {
  const held = userId
    ? await db()
        .select()
        .from(entitlements)
        .where(and(eq(entitlements.userId, userId), inArray(entitlements.productId, productIds)))
    : [];
  return (id) => accessFrom(held.filter(({ productId }) => productId === id));
}

/** May this person use this product now? Its state and price play no part. */
export async function hasEntitlement(userId: string | null, productId: string): Promise<boolean> {
  return (await readAccess(userId, productId)).state === 'active';
}

/** The products that a person may use now: all of them, or those among `productIds`. */
export async function ownedProductIds(
  userId: string | null,
  productIds?: string[],
): Promise<Set<string>> {
  if (!userId) return new Set();
  const rows = await db()
    .select({ productId: entitlements.productId })
    .from(entitlements)
    .where(
      and(
        eq(entitlements.userId, userId),
        productIds && inArray(entitlements.productId, productIds),
        isInForce(),
      ),
    );
  return new Set(rows.map((row) => row.productId));
}
