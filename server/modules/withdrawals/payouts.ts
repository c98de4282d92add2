import { lte } from 'drizzle-orm';
import { askAboutPayout, sendPayout, type Payout, type PayoutFact } from '@server/modules/alipay';
import { checkAllDue, FIRST_WAIT_MS, nextCheckAt } from '@server/modules/payments';
import { isDefiniteRefusal } from '@server/providers/payment/failures';
import { currentSchool, db, now, transaction, raiseAlert } from '@server/runtime/context';
import { errorMessage } from '@server/runtime/errors';
import type { Sweep } from '@server/runtime/jobs/define';
import { DAY_MS, HOUR_MS } from '@server/runtime/time';
import { completeWithdrawal, lockWithdrawal, returnWithdrawal, updateWithdrawal } from './settling';
import { withdrawals, type Withdrawal } from './tables';

/** Sending stops long before finance may settle by hand, so that the two can never cross. */
const SENT_FOR_MS = 12 * HOUR_MS;
const BY_HAND_AFTER_MS = DAY_MS;

/** `checkCount` is as it was before this claim. */
type Claim = Withdrawal & { channel: 'alipay' };

const sinceApprovalMs = ({ reviewedAt }: Withdrawal): number =>
  reviewedAt ? now().getTime() - reviewedAt.getTime() : 0;

export const maySettleByHand = (withdrawal: Withdrawal): boolean =>
  withdrawal.state === 'paying' &&
  (withdrawal.way === 'hand' || sinceApprovalMs(withdrawal) >= BY_HAND_AFTER_MS);

function payoutOf({ number, amountFen, feeFen, payeeAccount, payeeName }: Withdrawal): Payout {
  return {
    number,
    amountFen: amountFen - feeFen,
    title: `${currentSchool().name}余额提现`,
    payee: { account: payeeAccount, name: payeeName },
  };
}

/** After the first attempt the payout may exist, so Alipay is asked before it is told. */
async function askAlipay(claim: Claim): Promise<PayoutFact> {
  const payout = payoutOf(claim);
  const known = claim.checkCount > 0 ? await askAboutPayout(payout) : undefined;
  if (known && known.state !== 'unknown-number') return known;
  if (sinceApprovalMs(claim) >= SENT_FOR_MS) return { state: 'unknown-number' };
  return sendPayout(payout);
}

const UNSETTLED = { pending: '支付宝正在处理', 'unknown-number': '支付宝没有这笔转账的记录' };

async function takeFact({ id }: Claim, fact: PayoutFact): Promise<void> {
  const withdrawal = await lockWithdrawal(id);
  if (withdrawal.state !== 'paying') return;
  if (fact.state === 'paid') await completeWithdrawal(withdrawal, fact.channelNumber);
  else if (fact.state === 'failed') await returnWithdrawal(withdrawal, 'failed', fact.cause);
  else await updateWithdrawal(id, { problem: UNSETTLED[fact.state] });
}

/** A refusal speaks only of its own request, so it is final only if there has been no other. */
async function takeError({ id }: Claim, error: unknown): Promise<void> {
  const withdrawal = await lockWithdrawal(id);
  if (withdrawal.state !== 'paying') return;
  raiseAlert('payment', `提现转账没有成功：${errorMessage(error)}`);
  if (isDefiniteRefusal(error) && withdrawal.checkCount === 1) {
    await returnWithdrawal(withdrawal, 'failed', errorMessage(error));
  } else {
    await updateWithdrawal(id, { problem: errorMessage(error) });
  }
}

async function follow(claim: Claim): Promise<void> {
  await askAlipay(claim).then(
    (fact) => transaction(() => takeFact(claim, fact)),
    (error: unknown) => transaction(() => takeError(claim, error)),
  );
}

async function claimDue(dueBy: Date, limit: number): Promise<Claim[]> {
  const due = await db()
    .select()
    .from(withdrawals)
    .where(lte(withdrawals.dueAt, dueBy))
    .orderBy(withdrawals.dueAt)
    .limit(limit)
    .for('update', { skipLocked: true });
  for (const { id, checkCount } of due) {
    await updateWithdrawal(id, { dueAt: nextCheckAt(checkCount + 1), checkCount: checkCount + 1 });
  }
  return due.map((withdrawal) => ({ ...withdrawal, channel: 'alipay' }));
}

export const sendPayouts: Sweep = {
  name: 'withdrawals.send-payouts',
  everyMs: FIRST_WAIT_MS,
  run: () => checkAllDue(claimDue, follow),
};
