import { and, eq, gte } from 'drizzle-orm';
import type { ItemUse } from '@contract/after-sales-staff';
import { OFFER_KINDS } from '@contract/order-terms';
import type { ProductType } from '@contract/products';
import { attempts } from '@server/modules/attempts';
import { refundableRechargeFen } from '@server/modules/coin-packs';
import { entitlements, type Entitlement } from '@server/modules/entitlements';
import {
  findPartnerOrder,
  saleRulesOf,
  type OrderItem,
  type PlacedOrder,
} from '@server/modules/orders';
import { hasShipped } from '@server/modules/parcels';
import { products, readProduct, readProgress } from '@server/modules/products';
import { measureProgress } from '@server/modules/study';
import { db, now } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import { showYuan } from '@server/runtime/money';
import { DAY_MS } from '@server/runtime/time';

interface Use {
  /** From 0 to 1. */
  share: number;
  reasons: string[];
}

type Granted = Pick<OrderItem, 'id' | 'productId'>;
type Measure = (order: PlacedOrder, item: Granted) => Promise<Use>;

async function findGrant({ id, productId }: Granted): Promise<Entitlement | undefined> {
  const isIt = and(eq(entitlements.sourceId, id), eq(entitlements.productId, productId));
  return (await db().select().from(entitlements).where(isIt))[0];
}

const ofCourse: Measure = async ({ userId }, item) => {
  const { productId } = item;
  const countsFrom = (await findGrant(item))?.countsFrom;
  // The progress so far was made on the days that came before.
  if (countsFrom && countsFrom > now()) return { share: 0, reasons: ['续购的天数还没有开始'] };

  const progressOf = await measureProgress(userId, [productId]);
  const { lessonCount, finishedCount, percent } = progressOf(productId);
  const reason = `共 ${lessonCount} 课时，已学完 ${finishedCount} 课时，总进度 ${percent}%`;
  return { share: percent / 100, reasons: [reason] };
};

/** One sitting shows all of a paper's questions. */
const ofPaper: Measure = async ({ userId, createdAt }, { productId }) => {
  const count = await db().$count(
    attempts,
    and(
      eq(attempts.userId, userId),
      eq(attempts.paperId, productId),
      gte(attempts.createdAt, createdAt),
    ),
  );
  if (count === 0) return { share: 0, reasons: ['购买后还没有作答'] };
  return { share: 1, reasons: [`购买后已作答 ${count} 次，题目都已看过`] };
};

const ofMembership: Measure = async (_order, item) => {
  const grant = await findGrant(item);
  if (!grant?.expiresAt) return { share: 0, reasons: ['没有按天计算的会员期'] };

  const startMs = (grant.countsFrom ?? grant.createdAt).getTime();
  const days = Math.max(1, Math.round((grant.expiresAt.getTime() - startMs) / DAY_MS));
  const passed = Math.min(days, Math.max(0, Math.floor((now().getTime() - startMs) / DAY_MS)));
  return { share: passed / days, reasons: [`会员期 ${days} 天，已过 ${passed} 天`] };
};

const ofProgress: Measure = async ({ userId }, { productId }) => {
  const percent = (await readProgress(userId, await readProduct(productId))) ?? 0;
  return { share: percent / 100, reasons: [`总进度 ${percent}%`] };
};

const unrecorded: Measure = () =>
  Promise.resolve({ share: 0, reasons: ['系统里没有使用记录，请向负责的老师核实'] });

const ofGoods: Measure = async (order) => ({
  share: 0,
  reasons: [(await hasShipped(order)) ? '已经发货，请确认收到退货后再退款' : '还没有发货'],
});

/** Each product in the pack weighs the same. */
const ofPack: Measure = async (order, { id }) => {
  const contents = await db()
    .select({ productId: products.id, type: products.type, title: products.title })
    .from(entitlements)
    .innerJoin(products, eq(products.id, entitlements.productId))
    .where(eq(entitlements.sourceId, id));

  const uses: Use[] = [];
  for (const { productId, type, title } of contents) {
    if (type === 'gift-pack' || type === 'coin-pack') continue;
    const { share, reasons } = await MEASURES[type](order, { id, productId });
    uses.push({ share, reasons: reasons.map((reason) => `${title}：${reason}`) });
  }
  const share = uses.reduce((sum, use) => sum + use.share / uses.length, 0);
  return { share, reasons: uses.flatMap(({ reasons }) => reasons) };
};

const MEASURES: Record<Exclude<ProductType, 'coin-pack'>, Measure> = {
  course: ofCourse,
  paper: ofPaper,
  membership: ofMembership,
  goods: ofGoods,
  'gift-pack': ofPack,
  series: ofProgress,
  column: ofProgress,
  camp: ofProgress,
  lesson: ofProgress,
  short: unrecorded,
  service: unrecorded,
  article: unrecorded,
  collection: unrecorded,
};

/** The most that can be refunded of an item now. Coins that were spent cannot be. */
export async function maxRefundFen({ userId }: PlacedOrder, item: OrderItem): Promise<number> {
  const leftFen = item.totalFen - item.refundedFen;
  if (!saleRulesOf(item.productType).isRecharge) return leftFen;
  return Math.min(leftFen, await refundableRechargeFen(item, userId));
}

export const isRevocable = (item: OrderItem): boolean =>
  !item.isRevoked && !saleRulesOf(item.productType).isRecharge;

function ofCoins({ totalFen, refundedFen }: OrderItem, maxFen: number): Use {
  const spentFen = totalFen - refundedFen - maxFen;
  if (spentFen === 0) return { share: 0, reasons: ['学币还在，退款时连同赠送的部分按比例扣回'] };
  const reason = `学币已用掉一部分，余下的只够退 ${showYuan(maxFen)}`;
  return { share: spentFen / totalFen, reasons: [reason] };
}

/** A deposit delivers nothing, so what has been used is measured on its remainder. */
async function ofPurchase(order: PlacedOrder, item: OrderItem, measure: Measure): Promise<Use> {
  const partner = await findPartnerOrder(order);
  if (!partner?.offerKind) return measure(order, item);

  const delivering = partner.offerKind === 'remainder' ? partner : order;
  const { share, reasons } = await measure(delivering, onlyRow(delivering.items));
  const other = `${OFFER_KINDS[partner.offerKind]} ${showYuan(partner.totalFen)}`;
  return { share, reasons: [...reasons, `收回后，${other} 也会按同样的比例退还`] };
}

async function measureItem(order: PlacedOrder, item: OrderItem): Promise<ItemUse> {
  const { id: itemId, title, productType, totalFen, refundedFen } = item;
  const maxFen = await maxRefundFen(order, item);
  const { share, reasons } =
    productType === 'coin-pack'
      ? ofCoins(item, maxFen)
      : await ofPurchase(order, item, MEASURES[productType]);
  const unusedFen = totalFen - Math.round(totalFen * share) - refundedFen;
  return {
    itemId,
    title,
    paidFen: totalFen,
    maxFen,
    suggestedFen: Math.min(maxFen, Math.max(0, unusedFen)),
    usedPercent: Math.round(share * 100),
    reasons: refundedFen > 0 ? [...reasons, `此前已退 ${showYuan(refundedFen)}`] : reasons,
    isRevocable: isRevocable(item),
  };
}

/** What the buyer has used of each item, with the reasons, and so what a fair refund would be. */
export async function measureUse(order: PlacedOrder): Promise<ItemUse[]> {
  const uses: ItemUse[] = [];
  for (const item of order.items) uses.push(await measureItem(order, item));
  return uses;
}
