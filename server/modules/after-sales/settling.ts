import type { RefundRecord } from '@contract/payment-records';
import { lockOrder, type PlacedOrder } from '@server/modules/orders';
import { listRefunds, refundSettled } from '@server/modules/payments';
import { listenTo } from '@server/runtime/jobs/define';
import { showYuan } from '@server/runtime/money';
import { closeIfOvertaken } from './channel-requests';
import { tellBuyer } from './notices';
import { endRequest, listOpenRequests, updateRequest } from './records';
import type { StoredRequest } from './tables';

/** Ours is keyed by the request, and a channel's by its number. */
export async function findRefundOf(request: StoredRequest): Promise<RefundRecord | undefined> {
  const refunds = await listRefunds(request.orderId);
  return refunds.find(({ key }) => key === (request.refundNumber ?? request.id));
}

export async function finishRequest(request: StoredRequest, amountFen: number): Promise<void> {
  // A channel may refund without waiting for the school's approval.
  await updateRequest(request.id, { approvedFen: amountFen });
  await endRequest(request, 'refunded');
  const content = amountFen > 0 ? `${showYuan(amountFen)} 已退还给你。` : '本次售后不涉及退款。';
  await tellBuyer(request, amountFen > 0 ? '退款已完成' : '售后已处理', content);
}

async function catchUp(order: PlacedOrder, request: StoredRequest): Promise<void> {
  const refund = await findRefundOf(request);
  if (refund?.state === 'settled') return finishRequest(request, refund.amountFen);
  if (!refund) await closeIfOvertaken(order, request);
}

export const followRefunds = listenTo(refundSettled, 'after-sales.settle', async ({ orderId }) => {
  const order = await lockOrder(orderId);
  for (const request of await listOpenRequests(orderId)) await catchUp(order, request);
});
