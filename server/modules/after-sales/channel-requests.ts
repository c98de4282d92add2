import { eq } from 'drizzle-orm';
import { lockOrder, type PlacedOrder, type RefundLine } from '@server/modules/orders';
import { listRefunds } from '@server/modules/payments';
import { db } from '@server/runtime/context';
import { defineEvent } from '@server/runtime/jobs/define';
import { tellBuyer } from './notices';
import { endRequest, insertRequest, listOpenRequests, lockRequest } from './records';
import { reviewStepsFor } from './settings';
import { afterSales, type StoredRequest } from './tables';

const OVERTAKEN = '订单已另行全额退款';

export interface ChannelRequest {
  orderId: string;
  /** The number under which the channel's refund will reach `recordChannelRefund`. */
  refundNumber: string;
  amountFen: number;
  reason: string;
}

/** The channel is to be told. If approved, the request ends when its refund is recorded. */
export const channelRequestDecided = defineEvent<{
  orderId: string;
  refundNumber: string;
  isApproved: boolean;
  note: string;
}>('after-sale.channel-request-decided');

export function answerChannel(request: StoredRequest, isApproved: boolean, note: string): void {
  const { orderId, refundNumber } = request;
  if (refundNumber) channelRequestDecided.publish({ orderId, refundNumber, isApproved, note });
}

/**
 * Ends a request whose order has been refunded whole in another way. A channel is told, or it would
 * take silence for consent. Its request stays while a refund has not arrived, which it may make good.
 */
export async function closeIfOvertaken(order: PlacedOrder, request: StoredRequest): Promise<void> {
  if (order.refundedFen < order.totalFen) return;
  if (request.origin === 'channel') {
    if ((await listRefunds(order.id)).some(({ state }) => state !== 'settled')) return;
    if (request.state === 'reviewing') answerChannel(request, false, OVERTAKEN);
  }
  await endRequest(request, 'closed', OVERTAKEN);
}

async function findByNumber(refundNumber: string): Promise<StoredRequest | undefined> {
  const isIt = eq(afterSales.refundNumber, refundNumber);
  return (await db().select().from(afterSales).where(isIt))[0];
}

/** A channel names no item, so its refund takes back those that it reaches, in turn. */
function linesReachedBy(order: PlacedOrder, amountFen: number): RefundLine[] {
  const lines: RefundLine[] = [];
  let restFen = amountFen;
  for (const { id, totalFen, refundedFen } of order.items) {
    const shareFen = Math.min(restFen, totalFen - refundedFen);
    if (shareFen > 0) lines.push({ itemId: id, amountFen: shareFen, revokes: true });
    restFen -= shareFen;
  }
  return lines;
}

/**
 * Queues a refund that the buyer asked of a channel, whatever the school's window. It takes the
 * place of a request under review. A repeat gives the same one. Runs in the caller's transaction.
 */
export async function openChannelRequest(asked: ChannelRequest): Promise<{ id: string }> {
  const { orderId, refundNumber, amountFen, reason } = asked;
  const order = await lockOrder(orderId);
  const earlier = await findByNumber(refundNumber);
  if (earlier) return earlier;

  for (const open of await listOpenRequests(orderId)) {
    if (open.state === 'reviewing' && open.origin !== 'channel') {
      await endRequest(open, 'closed', '已改为在支付平台申请退款');
    }
  }
  const lines = linesReachedBy(order, amountFen);
  const steps = await reviewStepsFor(order, amountFen);
  const details = { origin: 'channel', refundNumber, reason, askedFen: amountFen } as const;
  const request = await insertRequest(order, { ...details, lines, steps });
  await closeIfOvertaken(order, request);
  return request;
}

/** The channel will not make this refund after all. A number that is no request's is ignored. */
export async function closeChannelRequest(refundNumber: string, cause: string): Promise<void> {
  const found = await findByNumber(refundNumber);
  if (!found) return;
  const { request } = await lockRequest(found);
  if (request.endedAt) return;
  await endRequest(request, 'closed', cause);
  await tellBuyer(request, '退款申请已关闭', cause);
}
