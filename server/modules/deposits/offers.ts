import {
  activityIdOf,
  assertSingleUnit,
  depositTermsOf,
  firstComeOffer,
  readActivity,
  readChosen,
  remainderAt,
  showTime,
} from '@server/modules/activities';
import { readOrder, type Offer, type PlacedOrder } from '@server/modules/orders';
import { now } from '@server/runtime/context';
import { conflict, gone, notFound } from '@server/runtime/errors';
import { DEPOSIT_NOT_FOUND, depositIdOf, findPartner, findRemainder } from './records';
import { remindOfRemainder } from './reminders';
import { squareUp } from './settling';

/** The other order cannot be locked from inside a hook without risking a deadlock, so a job does. */
function squareUpLater(order: PlacedOrder): Promise<void> {
  const depositId = depositIdOf(order);
  if (depositId) squareUp.enqueue({ depositId });
  return Promise.resolve();
}

/** A deposit order never delivers: its remainder order does. */
export const depositOffer: Offer = {
  ...firstComeOffer((activity) => depositTermsOf(activity).depositFen),
  holdsDelivery: true,
  findPartner,
  paid: async (order) => remindOfRemainder(order, await readActivity(activityIdOf(order))),
  refunded: squareUpLater,
};

/** It is owed to whoever holds a deposit, even after the activity was stopped. */
export const remainderOffer: Offer = {
  async termsFor({ id, targetId }, product, userId) {
    const activity = await readChosen({ kind: 'deposit', id }, product);
    const deposit = targetId ? await readOrder(targetId) : undefined;
    const isTheirs = deposit?.userId === userId && deposit.offerId === activity.id;
    if (!isTheirs || deposit.offerKind !== 'deposit') throw notFound(DEPOSIT_NOT_FOUND);

    const { remainderStartsAt, remainderEndsAt } = depositTermsOf(activity);
    // `placeOrder` takes one person's orders one at a time, so two cannot both pass this.
    const earlier = await findRemainder(deposit);
    if (earlier) {
      throw conflict(earlier.paidAt ? '尾款已经付过了' : '已有待支付的尾款订单，请先支付或取消');
    }
    if (now() >= remainderEndsAt) throw gone('尾款已经截止');
    if (deposit.state !== 'held') throw conflict(deposit.paidAt ? '定金已经退款' : '请先支付定金');
    if (now() < remainderStartsAt) throw conflict(`尾款 ${showTime(remainderStartsAt)} 开始支付`);
    const unitFen = remainderAt(activity, product.priceFen);
    return { unitFen, allowsCoupon: false, payBy: remainderEndsAt };
  },
  findPartner,

  placed(order) {
    assertSingleUnit(order);
    // The deposit may have been refunded since it was read.
    return squareUpLater(order);
  },
  paid: squareUpLater,
  refunded: squareUpLater,
};
