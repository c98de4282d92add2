import { CHANNELS, METHOD_CHANNELS, type Launch } from '@contract/payment-terms';
import type { PlacedOrder } from '@server/modules/orders';
import { assertNoTransaction, transaction, raiseAlert } from '@server/runtime/context';
import { conflict, errorMessage, Refusal } from '@server/runtime/errors';
import { channelOf, type Payer } from './channel';
import { nextCheckAt, tolerate } from './checking';
import { channelMethodsFor } from './methods';
import { payFromPurse } from './purse-payments';
import {
  abandonOpenPayments,
  isPurse,
  lockPayment,
  outstandingFen,
  updatePayment,
} from './records';
import type { Payment } from './tables';
import { insertTry, lockForTry, type PaymentChoice } from './tries';
import { checkPayment } from './watch-payments';

export interface PaymentLaunch {
  number: string;
  launch: Launch;
}

interface StoredTry {
  order: PlacedOrder;
  payment: Payment;
  superseded: Payment[];
}

const NOTHING_TO_DO: Launch = { action: 'none' };

async function storeTry(
  orderId: string,
  payer: Payer,
  { key, method }: PaymentChoice,
): Promise<StoredTry> {
  const { order, earlier } = await lockForTry(orderId, payer, { key, method });
  if (earlier) return { order, payment: earlier, superseded: [] };

  if (!(await channelMethodsFor(order, payer)).includes(method)) {
    throw conflict(`这个订单在当前环境不能用${CHANNELS[METHOD_CHANNELS[method]]}付款`);
  }
  const superseded = await abandonOpenPayments(orderId);
  const amountFen = await outstandingFen(order);
  const payment = await insertTry(order, payer, { key, method, amountFen, dueAt: nextCheckAt(0) });
  return { order, payment, superseded };
}

/** False once the order is paid. A try that ended for any other reason is refused. */
async function needsPaying(stored: Payment): Promise<boolean> {
  const { order, payment } = await lockPayment(stored);
  if (order.paidAt) return false;
  if (payment.state !== 'open') throw conflict('这次支付已失效，请重新发起支付');
  return true;
}

async function launchAtChannel({ order, payment }: StoredTry, payer: Payer): Promise<Launch> {
  if (!(await transaction(() => needsPaying(payment)))) return NOTHING_TO_DO;
  const { launch, payerRef } = await channelOf(payment.channel)
    .start({ ...payment, order }, payer)
    .catch((error: unknown) => {
      const isPayersFault = error instanceof Refusal && error.status < 500;
      if (!isPayersFault)
        raiseAlert('payment', `${payment.channel} 无法下单：${errorMessage(error)}`);
      throw error;
    });
  return transaction(async () => {
    if (!(await needsPaying(payment))) return NOTHING_TO_DO;
    await updatePayment(payment.id, { isLaunched: true, payerRef });
    return launch;
  });
}

/** Begins paying all that the order still needs, and says what the app does next. */
export async function startPayment(
  orderId: string,
  payer: Payer,
  choice: PaymentChoice,
): Promise<PaymentLaunch> {
  assertNoTransaction('Starting a payment');
  const { key, method } = choice;
  if (isPurse(method)) {
    const { number } = await transaction(() =>
      payFromPurse(orderId, payer, { key, purse: method }),
    );
    return { number, launch: NOTHING_TO_DO };
  }

  const stored = await transaction(() => storeTry(orderId, payer, choice));
  // An earlier try may turn out to be paid, which spares the buyer paying twice. A channel that is
  // down must not stop them choosing another, and the sweep will ask it again.
  for (const earlier of stored.superseded) await tolerate(earlier, checkPayment);
  return { number: stored.payment.number, launch: await launchAtChannel(stored, payer) };
}
