import { and, eq, gt, isNull } from 'drizzle-orm';
import type { Activity, DepositTerms, Standing } from '@contract/activities';
import { orders } from '@server/modules/orders';
import { findProduct, products } from '@server/modules/products';
import { db, now } from '@server/runtime/context';
import { listOrdersOf, toStanding } from './places';
import { depositTermsOf, groupTermsOf, statusOf } from './records';
import { activities, type StoredActivity } from './tables';

/** The product's own price may have been cut since, and deposit and remainder must not pass it. */
export function remainderAt(activity: StoredActivity, listFen: number): number {
  const { depositFen, remainderFen } = depositTermsOf(activity);
  return Math.min(remainderFen, Math.max(0, listFen - depositFen));
}

export function showDepositTerms(activity: StoredActivity, listFen: number): DepositTerms {
  const terms = depositTermsOf(activity);
  return {
    ...terms,
    remainderFen: remainderAt(activity, listFen),
    remainderStartsAt: terms.remainderStartsAt.toISOString(),
    remainderEndsAt: terms.remainderEndsAt.toISOString(),
  };
}

export function showActivity(activity: StoredActivity, listFen: number): Activity {
  return {
    ...activity,
    status: statusOf(activity),
    startsAt: activity.startsAt.toISOString(),
    endsAt: activity.endsAt.toISOString(),
    serverTime: now().toISOString(),
    listFen,
    group: activity.kind === 'group' ? groupTermsOf(activity) : null,
    deposit: activity.kind === 'deposit' ? showDepositTerms(activity, listFen) : null,
  };
}

async function findHoldingDeposit(
  userId: string,
  productId: string,
): Promise<StoredActivity | undefined> {
  const [row] = await db()
    .select({ activity: activities })
    .from(orders)
    .innerJoin(activities, eq(activities.id, orders.offerId))
    .where(
      and(
        eq(orders.userId, userId),
        eq(orders.state, 'held'),
        eq(orders.offerKind, 'deposit'),
        eq(activities.productId, productId),
      ),
    )
    .limit(1);
  return row?.activity;
}

/** One that the product's own price has since fallen to is no bargain, and is not shown. */
async function findNext(productId: string): Promise<StoredActivity | undefined> {
  const [row] = await db()
    .select({ activity: activities, listFen: products.priceFen })
    .from(activities)
    .innerJoin(products, eq(products.id, activities.productId))
    .where(
      and(
        eq(activities.productId, productId),
        eq(products.state, 'published'),
        isNull(activities.stoppedAt),
        gt(activities.endsAt, now()),
      ),
    )
    .orderBy(activities.startsAt)
    .limit(1);
  return row && totalFenOf(row.activity) < row.listFen ? row.activity : undefined;
}

/** What a buyer pays in all. */
export const totalFenOf = (
  terms: Pick<StoredActivity, 'priceFen' | 'depositFen' | 'depositWorthFen'>,
): number => terms.priceFen - (terms.depositWorthFen ?? 0) + (terms.depositFen ?? 0);

/** Somebody who owes a remainder is shown that, and not the next bargain. */
async function findFor(
  userId: string | null,
  productId: string,
): Promise<StoredActivity | undefined> {
  const holding = userId ? await findHoldingDeposit(userId, productId) : undefined;
  return holding ?? findNext(productId);
}

export async function showProductActivity(
  userId: string | null,
  productId: string,
): Promise<Activity | null> {
  const activity = await findFor(userId, productId);
  const product = activity && (await findProduct(productId));
  return product ? showActivity(activity, product.priceFen) : null;
}

export async function readStanding(userId: string, productId: string): Promise<Standing> {
  const activity = await findFor(userId, productId);
  if (!activity) return { unpaidOrderId: null, heldOrderId: null, isAtLimit: false };
  return toStanding(activity, await listOrdersOf(userId, activity));
}
