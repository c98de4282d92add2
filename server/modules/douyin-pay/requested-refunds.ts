import { eq, lte, type SQL } from 'drizzle-orm';
import {
  channelRequestDecided,
  closeChannelRequest,
  openChannelRequest,
} from '@server/modules/after-sales';
import {
  checkAllDue,
  FIRST_WAIT_MS,
  isRefundBooked,
  newRefundNumber,
  nextCheckAt,
  recordChannelRefund,
  type Payment,
  type RefundFact,
} from '@server/modules/payments';
import { douyinMini } from '@server/modules/platforms';
import type { RefundRequestCallback } from '@server/providers/douyin/trade/callbacks';
import {
  auditRefund,
  queryRefund,
  type RefundDecision,
} from '@server/providers/douyin/trade/refunds';
import { db, transaction } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import { defineJob, listenTo, type Sweep } from '@server/runtime/jobs/define';
import { requestedRefunds, type RequestedRefund } from './tables';

const selectRequested = (condition: SQL) => db().select().from(requestedRefunds).where(condition);

export async function findRequested(theirNumber: string): Promise<RequestedRefund | undefined> {
  return (await selectRequested(eq(requestedRefunds.channelRefundNumber, theirNumber)))[0];
}

/** Gives the refund's number, which a repeat gets again. One that needs an answer goes to staff. */
export async function receiveRequest(
  payment: Payment,
  asked: RefundRequestCallback,
): Promise<string> {
  const { channelRefundNumber, paymentNumber, amountFen } = asked;
  const request = { channelRefundNumber, paymentNumber, amountFen };
  await db()
    .insert(requestedRefunds)
    .values({ ...request, number: newRefundNumber(), dueAt: nextCheckAt(0) })
    .onConflictDoNothing();
  const isIt = eq(requestedRefunds.channelRefundNumber, channelRefundNumber);
  const { number: refundNumber, dueAt } = onlyRow(await selectRequested(isIt));
  if (dueAt && asked.needsAudit && !payment.isSurplus) {
    const reason = asked.reason || '学员在抖音申请退款';
    await openChannelRequest({ orderId: payment.orderId, refundNumber, amountFen, reason });
  }
  return refundNumber;
}

export async function settleRequested(refund: RequestedRefund, fact: RefundFact): Promise<void> {
  if (fact.state !== 'refunded' && fact.state !== 'failed') return;
  if (fact.state === 'refunded') await recordChannelRefund('douyin', refund);
  await transaction(async () => {
    if (fact.state === 'failed') await closeChannelRequest(refund.number, fact.cause);
    else if (!(await isRefundBooked('douyin', refund.number))) {
      await closeChannelRequest(refund.number, '抖音已退款，金额由学校财务另行核对');
    }
    await db()
      .update(requestedRefunds)
      .set({ dueAt: null })
      .where(eq(requestedRefunds.id, refund.id));
  });
}

async function claimDue(
  dueBy: Date,
  limit: number,
): Promise<(RequestedRefund & { channel: string })[]> {
  const due = await selectRequested(lte(requestedRefunds.dueAt, dueBy))
    .limit(limit)
    .for('no key update', { skipLocked: true });
  for (const { id, checkCount } of due) {
    const next = { checkCount: checkCount + 1, dueAt: nextCheckAt(checkCount + 1) };
    await db().update(requestedRefunds).set(next).where(eq(requestedRefunds.id, id));
  }
  return due.map((refund) => ({ ...refund, channel: 'douyin' }));
}

/** Makes up for a lost callback, which would leave a refunded buyer their access. */
export const watchRequested: Sweep = {
  name: 'douyin-pay.watch-requested-refunds',
  everyMs: FIRST_WAIT_MS,
  run: () =>
    checkAllDue(claimDue, async (refund) => {
      const fact = await douyinMini.withClientToken((token) => queryRefund(token, refund));
      await settleRequested(refund, fact);
    }),
};

const answer = defineJob<{ number: string; decision: RefundDecision }>(
  'douyin-pay.answer-refund-request',
  async ({ number, decision }) => {
    const [refund] = await transaction(() => selectRequested(eq(requestedRefunds.number, number)));
    if (!refund?.dueAt) return;
    await douyinMini.withClientToken((token) =>
      auditRefund(token, refund.channelRefundNumber, decision),
    );
  },
);

const answerOnceDecided = listenTo(channelRequestDecided, 'douyin-pay.request-decided', (news) => {
  const { refundNumber: number, isApproved, note: reason } = news;
  answer.enqueue({ number, decision: isApproved ? { agrees: true } : { agrees: false, reason } });
  return Promise.resolve();
});

export const requestJobs = [answer, answerOnceDecided];
