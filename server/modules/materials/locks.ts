import { and, eq, inArray } from 'drizzle-orm';
import type { MaterialLock } from '@contract/materials';
import { ownedProductIds } from '@server/modules/entitlements';
import { db } from '@server/runtime/context';
import { materialUnlocks as unlocks, type materials } from './tables';

type Lockable = Pick<
  typeof materials.$inferSelect,
  'id' | 'unlocking' | 'productId' | 'helpersNeeded'
>;

/** Looks up a batch, and returns how to tell what still keeps a person from each. */
export async function readLocks(
  userId: string | null,
  batch: Lockable[],
): Promise<(material: Lockable) => MaterialLock | null> {
  const ids = batch.map(({ id }) => id);
  const earned = userId
    ? await db()
        .select()
        .from(unlocks)
        .where(and(eq(unlocks.userId, userId), inArray(unlocks.materialId, ids)))
    : [];
  const owned = await ownedProductIds(
    userId,
    batch.flatMap(({ productId }) => productId ?? []),
  );
  return ({ id, unlocking, productId, helpersNeeded }) => {
    // What friends have earned stays. A claim opens only what is meant for claimants.
    const isEarned = earned.some(
      ({ materialId, way }) => materialId === id && (way === 'assist' || way === unlocking),
    );
    const isBought = productId !== null && owned.has(productId);
    return unlocking === 'open' || isEarned || isBought
      ? null
      : { unlocking, productId, helpersNeeded };
  };
}

export async function unlockMaterials(
  userId: string,
  materialIds: string[],
  way: 'claim' | 'assist',
): Promise<void> {
  if (materialIds.length === 0) return;
  await db()
    .insert(unlocks)
    .values(materialIds.map((materialId) => ({ userId, materialId, way })))
    .onConflictDoNothing();
}
