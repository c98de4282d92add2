import { and, eq } from 'drizzle-orm';
import type { ProductAccess } from '@contract/entitlements';
import { holdAccount } from '@server/modules/accounts';
import {
  entitlements,
  isInForce,
  lockAccessTo,
  mirrorAccess,
  readAccess,
  type AccessFollower,
} from '@server/modules/entitlements';
import { readProduct } from '@server/modules/products';
import { db, transaction } from '@server/runtime/context';
import { defineJob } from '@server/runtime/jobs/define';
import { eachInOwnTransaction } from '@server/runtime/jobs/each';
import { listCovered } from './listing';

async function listMirrored(userId: string, parentId: string): Promise<string[]> {
  const rows = await db()
    .select({ productId: entitlements.productId })
    .from(entitlements)
    .where(and(eq(entitlements.userId, userId), eq(entitlements.sourceId, parentId)));
  return rows.map((row) => row.productId);
}

/**
 * Gives a holder each covered product for as long as they hold its parent. One that is no longer
 * covered was promised for the days already bought, so it ends with them and is never renewed.
 */
async function mirrorCover(
  { userId, productId: sourceId }: { userId: string; productId: string },
  access: ProductAccess,
  onlyIds?: string[],
): Promise<void> {
  const covered = await listCovered(sourceId);
  if (covered.length === 0) return;
  const source = (await readProduct(sourceId)).type === 'membership' ? 'membership' : 'bundle';
  const affected = new Set(onlyIds ?? [...covered, ...(await listMirrored(userId, sourceId))]);
  for (const productId of [...affected].toSorted()) {
    const mayGrow = covered.includes(productId);
    await mirrorAccess({ userId, productId }, { source, sourceId, access, mayGrow });
  }
}

export const followCover: AccessFollower = (holder, access) => mirrorCover(holder, access);

async function catchUp(userId: string, productId: string, addedIds: string[]): Promise<void> {
  await holdAccount(userId);
  await lockAccessTo(productId);
  await mirrorCover({ userId, productId }, await readAccess(userId, productId), addedIds);
}

/** Gives the present holders what has been added to a cover. Staff may have changed the rest. */
export const spreadCover = defineJob<{ parentId: string; addedIds: string[] }>(
  'covers.spread',
  async ({ parentId, addedIds }) => {
    const holders = await transaction(() =>
      db()
        .selectDistinct({ id: entitlements.userId })
        .from(entitlements)
        .where(and(eq(entitlements.productId, parentId), isInForce())),
    );
    const failure = 'Holders were left without what their product covers';
    await eachInOwnTransaction(holders, ({ id }) => catchUp(id, parentId, addedIds), failure);
  },
);
