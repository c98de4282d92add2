import type { Deposit, DepositStage } from '@contract/deposits';
import {
  activityIdOf,
  depositTermsOf,
  readActivity,
  showDepositTerms,
  type StoredActivity,
} from '@server/modules/activities';
import { readOrder, type Order } from '@server/modules/orders';
import { readProduct } from '@server/modules/products';
import { now } from '@server/runtime/context';
import { notFound } from '@server/runtime/errors';
import { DEPOSIT_NOT_FOUND, depositIdOf, findRemainder } from './records';

function stageOf(activity: StoredActivity, deposit: Order, remainder?: Order): DepositStage {
  if (remainder?.state === 'paid') return 'completed';
  if (remainder?.state === 'refunded') return 'cancelled';
  switch (deposit.state) {
    case 'unpaid':
      return 'unpaid';
    case 'held':
      return now() < depositTermsOf(activity).remainderStartsAt ? 'waiting' : 'due';
    case 'paid':
      return 'forfeited';
    case 'closed':
    case 'refunded':
      return 'cancelled';
  }
}

export async function showDeposit(userId: string, orderId: string): Promise<Deposit> {
  const order = await readOrder(orderId);
  const depositOrderId = depositIdOf(order);
  if (order.userId !== userId || !depositOrderId) throw notFound(DEPOSIT_NOT_FOUND);

  const deposit = await readOrder(depositOrderId);
  const remainder = await findRemainder(deposit);
  const activity = await readActivity(activityIdOf(deposit));
  const { priceFen } = await readProduct(activity.productId);
  return {
    activityId: activity.id,
    productId: activity.productId,
    stage: stageOf(activity, deposit, remainder),
    terms: showDepositTerms(activity, priceFen),
    depositOrderId,
    remainderOrderId: remainder?.id ?? null,
  };
}
