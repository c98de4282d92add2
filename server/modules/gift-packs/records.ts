import { and, eq, getTableColumns, inArray, isNull, ne, type SQL } from 'drizzle-orm';
import type { PackState } from '@contract/gift-packs';
import { coupons, hasCouponLapsed } from '@server/modules/coupons';
import { hasLapsed } from '@server/modules/entitlements';
import { products, type Product } from '@server/modules/products';
import { db, now } from '@server/runtime/context';
import { countEach, foundRow, lockName } from '@server/runtime/database/queries';
import { giftPacks, packedCoupons, packedProducts, takings, type Taking } from './tables';

export const PACK_NOT_FOUND = '礼包不存在';

export type Pack = Product & Pick<typeof giftPacks.$inferSelect, 'opensAt' | 'closesAt' | 'stock'>;

export interface Contents {
  products: Product[];
  coupons: (typeof coupons.$inferSelect & { quantity: number })[];
}

interface Availability {
  state: PackState;
  stockLeft: number | null;
}

export const selectPacks = (condition: SQL | undefined) =>
  db()
    .select({
      ...getTableColumns(products),
      opensAt: giftPacks.opensAt,
      closesAt: giftPacks.closesAt,
      stock: giftPacks.stock,
    })
    .from(giftPacks)
    .innerJoin(products, eq(products.id, giftPacks.id))
    .where(condition)
    .$dynamic();

export async function readPack(packId: string): Promise<Pack> {
  return foundRow(await selectPacks(eq(giftPacks.id, packId)), PACK_NOT_FOUND);
}

/** Whoever takes or edits a pack holds this, which keeps its stock and its once for each exact. */
export async function lockPack(packId: string): Promise<Pack> {
  await lockName(`gift-pack:${packId.toLowerCase()}`);
  return readPack(packId);
}

/** Reads what a batch of packs hold, and returns how to look each one up. */
export async function loadContents(packIds: string[]): Promise<(packId: string) => Contents> {
  const productRows = await db()
    .select({ packId: packedProducts.packId, product: products })
    .from(packedProducts)
    .innerJoin(products, eq(products.id, packedProducts.productId))
    .where(inArray(packedProducts.packId, packIds))
    .orderBy(packedProducts.position);
  const couponRows = await db()
    .select({ packId: packedCoupons.packId, quantity: packedCoupons.quantity, coupon: coupons })
    .from(packedCoupons)
    .innerJoin(coupons, eq(coupons.id, packedCoupons.couponId))
    .where(inArray(packedCoupons.packId, packIds))
    .orderBy(packedCoupons.position);
  return (id) => {
    const isInPack = ({ packId }: { packId: string }): boolean => packId === id.toLowerCase();
    return {
      products: productRows.filter(isInPack).map(({ product }) => product),
      coupons: couponRows.filter(isInPack).map(({ coupon, quantity }) => ({ ...coupon, quantity })),
    };
  };
}

export const readContents = async (packId: string): Promise<Contents> =>
  (await loadContents([packId]))(packId);

/** The name of a part that could no longer be used, if there is one. */
export function findLapsedPart(contents: Contents): string | undefined {
  return contents.products.find(hasLapsed)?.title ?? contents.coupons.find(hasCouponLapsed)?.name;
}

/** Delivered or on order, and not refunded. */
export const isLiveTakingOf = (packId: string): SQL | undefined =>
  and(eq(takings.packId, packId), isNull(takings.revokedAt));

/** Merged accounts can leave a person with several of a pack: one that was delivered comes first. */
export function listTakings(packIds: string[], userId: string): Promise<Taking[]> {
  return db()
    .select()
    .from(takings)
    .where(
      and(inArray(takings.packId, packIds), isNull(takings.revokedAt), eq(takings.userId, userId)),
    )
    .orderBy(takings.deliveredAt, takings.id);
}

export const findTaking = async (packId: string, userId: string): Promise<Taking | undefined> =>
  (await listTakings([packId], userId))[0];

/** Codes are left out: each was promised a pack when it was made. */
export const usesStock = ne(takings.source, 'code');

export async function countAgainstStock(packId: string): Promise<number> {
  return db().$count(takings, and(isLiveTakingOf(packId), usesStock));
}

/** Only packs with a stock are counted. */
export function countUsedStocks(packs: Pack[]): Promise<Map<unknown, number>> {
  const ids = packs.filter(({ stock }) => stock !== null).map(({ id }) => id);
  return countEach(takings.packId, ids, and(isNull(takings.revokedAt), usesStock));
}

export async function readAvailability(pack: Pack, contents: Contents): Promise<Availability> {
  return availabilityOf(pack, contents, pack.stock === null ? 0 : await countAgainstStock(pack.id));
}

export function availabilityOf(
  { state, opensAt, closesAt, stock }: Pack,
  contents: Contents,
  usedStock: number,
): Availability {
  const stockLeft = stock === null ? null : stock - usedStock;
  const isOver = state === 'taken-down' || (closesAt !== null && closesAt <= now());
  if (isOver || findLapsedPart(contents)) return { state: 'ended', stockLeft };
  if (opensAt && opensAt > now()) return { state: 'upcoming', stockLeft };
  return { state: stockLeft === 0 ? 'sold-out' : 'open', stockLeft };
}

export function showWindow(pack: Pack): { opensAt: string | null; closesAt: string | null } {
  return {
    opensAt: pack.opensAt?.toISOString() ?? null,
    closesAt: pack.closesAt?.toISOString() ?? null,
  };
}
