import { and, desc, eq, inArray } from 'drizzle-orm';
import type { Page, PageRequest } from '@contract/common';
import type { CouponDetails, OfferedCoupon } from '@contract/coupons';
import type { ProductCard } from '@contract/products';
import { listProductCards } from '@server/modules/products';
import { listSubjects } from '@server/modules/subjects';
import { selectPage } from '@server/runtime/database/queries';
import { listUnspent } from './held';
import { countIssued } from './issuing';
import {
  readCoupon,
  receivingState,
  selectCoupons,
  showWindow,
  type StatedCoupon,
} from './records';
import { coveredAmong, isCoveredBy, subjectIdsOf } from './scope';
import { coupons } from './tables';

type Standing = Pick<CouponDetails, 'canReceive' | 'isHeld' | 'nextToExpire'>;

/** Where one viewer stands with each of these coupons. */
async function readStandings(
  rows: StatedCoupon[],
  viewerId: string | null,
): Promise<(coupon: StatedCoupon) => Standing> {
  const ids = rows.map(({ id }) => id);
  const viewer = viewerId && { id: viewerId, issuedTo: await countIssued(ids, [viewerId]) };
  const unspent = viewerId ? await listUnspent(viewerId, ids) : [];
  return ({ id, state, reach, limitPerPerson }) => {
    const nextToExpire = unspent.find(({ couponId }) => couponId === id) ?? null;
    const isBelowLimit = !viewer || viewer.issuedTo(id, viewer.id) < limitPerPerson;
    const canReceive = state === 'open' && reach !== 'hand-out' && isBelowLimit;
    return { canReceive, isHeld: nextToExpire !== null, nextToExpire };
  };
}

export async function readDetails(
  couponId: string,
  viewerId: string | null,
): Promise<CouponDetails> {
  const coupon = await readCoupon(couponId);
  const standingWith = await readStandings([coupon], viewerId);
  const subjectIds = await subjectIdsOf(coupon.id);
  const subjects = (await listSubjects()).filter(({ id }) => subjectIds.includes(id));
  return {
    ...coupon,
    ...standingWith(coupon),
    ...showWindow(coupon),
    isHandedOutOnly: coupon.reach === 'hand-out',
    stockLeft: coupon.stock === null ? null : coupon.stock - coupon.issuedCount,
    subjectNames: subjects.map(({ name }) => name),
  };
}

export async function listCoveredProducts(
  { id, ...page }: { id: string } & PageRequest,
  viewerId: string | null,
): Promise<Page<ProductCard>> {
  const { scope } = await readCoupon(id);
  const where = await isCoveredBy(id, scope);
  return listProductCards({ ...page, where, sort: 'default' }, viewerId);
}

const selectOffered = (ids?: string[]) =>
  selectCoupons(
    and(eq(coupons.reach, 'listed'), eq(receivingState(), 'open'), ids && inArray(coupons.id, ids)),
  ).orderBy(desc(coupons.id));

async function offeredIdsCovering(productId: string): Promise<string[]> {
  const ids: string[] = [];
  for (const { id, scope } of await selectOffered()) {
    if ((await coveredAmong(id, scope, [productId])).length > 0) ids.push(id);
  }
  return ids;
}

/** The listed coupons that are being given out now, the newest first. */
export async function listOfferedCoupons(
  { productId, ...page }: { productId?: string } & PageRequest,
  viewerId: string | null,
): Promise<Page<OfferedCoupon>> {
  const ids = productId ? await offeredIdsCovering(productId) : undefined;
  const { items, total } = await selectPage(selectOffered(ids), page);
  const standingWith = await readStandings(items, viewerId);
  return { items: items.map((coupon) => ({ ...coupon, ...standingWith(coupon) })), total };
}

/** Those among `ids` that are being given out now, listed or not. */
export async function findOpenCoupons(ids: string[], viewerId: string): Promise<OfferedCoupon[]> {
  const isOpen = and(inArray(coupons.id, ids), eq(receivingState(), 'open'));
  const rows = await selectCoupons(isOpen).orderBy(coupons.id);
  const standingWith = await readStandings(rows, viewerId);
  return rows.map((coupon) => ({ ...coupon, ...standingWith(coupon) }));
}
