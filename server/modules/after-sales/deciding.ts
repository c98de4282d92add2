import { and, eq } from 'drizzle-orm';
import type { Approval, Rejection } from '@contract/after-sales-staff';
import type { RefundLine } from '@server/modules/orders';
import { db, now } from '@server/runtime/context';
import { badRequest, conflict, forbidden, invalidField } from '@server/runtime/errors';
import type { AuditNote } from '@server/runtime/http/audit';
import { showYuan } from '@server/runtime/money';
import { listStepsToCome, mayDecide } from './approvers';
import { describeRefund } from './audit-words';
import { answerChannel } from './channel-requests';
import { tellBuyer } from './notices';
import { checkLines, payBack } from './paying-back';
import {
  endRequest,
  lockRequest,
  readItems,
  readRequest,
  updateRequest,
  type LockedRequest,
} from './records';
import { afterSaleItems, afterSaleSteps } from './tables';

interface Verdict extends Rejection {
  decision: 'approved' | 'rejected';
}

async function decideStep(
  deciderId: string,
  id: string,
  { position, ...verdict }: Verdict,
): Promise<LockedRequest & { isLast: boolean }> {
  const { order, request } = await lockRequest(await readRequest(id));
  const [step, ...later] = await listStepsToCome(request);
  if (step?.position !== position) throw conflict('这一步已被处理，或申请已撤回');
  if (deciderId === request.userId || deciderId === request.raisedById) {
    throw forbidden('不能审批自己的申请');
  }
  if (!mayDecide(deciderId, step)) throw forbidden(`“${step.name}”不由你审批`);

  await db()
    .update(afterSaleSteps)
    .set({ ...verdict, deciderId, decidedAt: now() })
    .where(and(eq(afterSaleSteps.requestId, id), eq(afterSaleSteps.position, position)));
  return { order, request, isLast: later.length === 0 };
}

/** An amount only ever falls, so every step has agreed to at least what is paid in the end. */
async function amendItems(
  { order, request }: LockedRequest,
  lines: RefundLine[],
): Promise<RefundLine[]> {
  const agreed = await readItems(request.id);
  if (lines.length !== agreed.length) throw badRequest('请为申请里的每个商品填写退款金额');
  for (const [index, { itemId, amountFen }] of lines.entries()) {
    const before = agreed.find((item) => item.itemId === itemId);
    if (!before) throw badRequest('申请里没有这个商品');
    if (amountFen > before.amountFen) {
      const problem = `不能高于申请或上一步同意的 ${showYuan(before.amountFen)}`;
      throw invalidField(`items.${index}.amountFen`, problem);
    }
  }

  const checked = await checkLines(order, lines);
  for (const { itemId, ...changes } of checked) {
    const isIt = and(eq(afterSaleItems.requestId, request.id), eq(afterSaleItems.itemId, itemId));
    await db().update(afterSaleItems).set(changes).where(isIt);
  }
  return checked;
}

export async function approve(
  deciderId: string,
  id: string,
  approval: Approval,
): Promise<AuditNote> {
  const { position, note, items } = approval;
  const locked = await decideStep(deciderId, id, { position, note, decision: 'approved' });
  const { order, request, isLast } = locked;

  if (request.origin === 'channel') {
    // A channel takes only a yes or a no, and makes the refund itself.
    if (isLast) {
      await updateRequest(id, { state: 'refunding', approvedFen: request.askedFen });
      answerChannel(request, true, note);
    }
    return describeRefund(order, await readItems(id));
  }
  const lines = await amendItems(locked, items);
  if (isLast) await payBack(locked, lines);
  return describeRefund(order, lines);
}

export async function reject(
  deciderId: string,
  id: string,
  refusal: Rejection,
): Promise<AuditNote> {
  const { order, request } = await decideStep(deciderId, id, { ...refusal, decision: 'rejected' });
  await endRequest(request, 'rejected', refusal.note);
  answerChannel(request, false, refusal.note);
  if (request.origin !== 'staff') await tellBuyer(request, '退款申请未通过', refusal.note);
  return describeRefund(order, []);
}
