import { CHANNELS, type ChannelName } from '@contract/payment-terms';
import { readOrder, recordRefund, type PlacedOrder } from '@server/modules/orders';
import { transaction } from '@server/runtime/context';
import { sumFen, takeInTurn } from './amounts';
import { bookRefundOwed } from './books';
import { clearDifferences, noteDifference } from './differences';
import { acceptMoney } from './receiving';
import { findPayment, lockPayment } from './records';
import { findPart, insertPart, partsOf, refundableFen, updatePart } from './refund-records';
import { insertRefund, returnSurplus } from './refunding';
import { completePart, finishIfRepaid } from './settle-refund';
import type { Payment, RefundPart } from './tables';

export interface ChannelRefund {
  /** What the channel calls this refund, here and in its bill. */
  number: string;
  paymentNumber: string;
  amountFen: number;
}

/** Refunds that the school owed but could not send, as far as this amount makes them good. */
async function failedPartsWithin(payment: Payment, amountFen: number): Promise<RefundPart[]> {
  const covered: RefundPart[] = [];
  for (const part of await partsOf(payment)) {
    if (part.state === 'failed' && sumFen([...covered, part]) <= amountFen) covered.push(part);
  }
  return covered;
}

/** The channel names no item, so each that the amount reaches is taken back, and with the last fen all. */
async function takeBackItems(orderId: string, amountFen: number): Promise<void> {
  const order = await readOrder(orderId);
  const shares = takeInTurn(amountFen, order.items, (item) => item.totalFen - item.refundedFen);
  const isWhole = order.refundedFen + amountFen === order.totalFen;
  const lines = order.items.map((item) => {
    const shareFen = shares.find(({ source }) => source === item)?.amountFen ?? 0;
    return { itemId: item.id, amountFen: shareFen, revokes: isWhole || shareFen > 0 };
  });
  await recordRefund(order, lines);
}

async function enterRefund(
  order: PlacedOrder,
  payment: Payment,
  { number, amountFen }: ChannelRefund,
): Promise<void> {
  const { channel } = payment;
  const covered = await failedPartsWithin(payment, amountFen);
  const newFen = amountFen - sumFen(covered);
  const ourFen = await refundableFen(payment);
  if (newFen > ourFen) {
    const detail = `超过了支付 ${payment.number} 的可退金额`;
    return noteDifference(
      'unexpected-refund',
      { channel, number },
      { ourFen, channelFen: amountFen, detail },
    );
  }

  const reason = `学员通过${CHANNELS[channel]}退款`;
  const refund = await insertRefund(order, {
    origin: 'channel',
    key: number,
    amountFen: newFen,
    reason,
  });
  if (newFen > 0 && !payment.isSurplus) await takeBackItems(order.id, newFen);
  await bookRefundOwed(order, refund, payment.isSurplus ? 'received' : 'sales');
  await completePart(order, await insertPart(refund.id, payment, amountFen, number), 'refunded');
  await clearDifferences({ channel, number }, ['unexpected-refund']);
  for (const part of covered) {
    await updatePart(part.id, { state: 'replaced' });
    await clearDifferences(part, ['refund-failed']);
    await finishIfRepaid(part.refundId);
  }
}

export const isRefundBooked = async (channel: ChannelName, number: string): Promise<boolean> =>
  (await findPart(channel, number)) !== undefined;

/**
 * Records a finished refund that the buyer got from the channel itself, as from Apple or Douyin. One
 * that cannot be booked becomes a difference for finance.
 */
export function recordChannelRefund(channel: ChannelName, refund: ChannelRefund): Promise<void> {
  const { number, paymentNumber, amountFen } = refund;
  return transaction(async () => {
    const found = await findPayment(channel, paymentNumber);
    if (!found) {
      const detail = `网校没有支付 ${paymentNumber}`;
      return noteDifference(
        'unexpected-refund',
        { channel, number },
        { channelFen: amountFen, detail },
      );
    }
    const { order, payment } = await lockPayment(found);
    if (await isRefundBooked(channel, number)) return;

    // A refund proves the payment, whose own notification may have been lost.
    const paid = payment.state === 'paid' ? payment : await acceptMoney(order, payment, {});
    await enterRefund(order, paid, refund);
    if (paid.isSurplus) await returnSurplus(order, paid);
  });
}
