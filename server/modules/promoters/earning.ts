import { eq, inArray, sql } from 'drizzle-orm';
import type { CommissionKind } from '@contract/promoters';
import { readAfterSaleSettings } from '@server/modules/after-sales';
import { lockOrder, orderItems, orderPaid, orderRefunded } from '@server/modules/orders';
import { appliedPayments } from '@server/modules/payments';
import { db } from '@server/runtime/context';
import { idFor } from '@server/runtime/database/columns';
import { listenTo } from '@server/runtime/jobs/define';
import { DAY_MS } from '@server/runtime/time';
import { findActivePromoter, findPromoterOf } from './customers';
import { percentFor, percentOf, readProgramme } from './programme';
import { settleFor } from './settling';
import { commissions } from './tables';

/** Shrinks each of an order's commissions in step with its item's refunds. Gives their earners. */
async function followRefunds(itemIds: string[]): Promise<string[]> {
  const { totalFen, refundedFen } = orderItems;
  const rows = await db()
    .update(commissions)
    .set({
      amountFen: sql`${commissions.earnedFen}::bigint * (${totalFen} - ${refundedFen}) / ${totalFen}`,
    })
    .from(orderItems)
    .where(sql`${eq(orderItems.id, commissions.itemId)} and ${inArray(orderItems.id, itemIds)}`)
    .returning({ userId: commissions.userId });
  return [...new Set(rows.map(({ userId }) => userId))].sort();
}

export async function recordCommissions(orderId: string): Promise<void> {
  const programme = await readProgramme();
  if (!programme.isOn) return;
  const order = await lockOrder(orderId);
  const promoter = order.paidAt && (await findPromoterOf(order.userId, order.paidAt));
  if (!promoter || !order.paidAt || order.totalFen === 0) return;

  // Coins were either given away, or earned their commission when they were bought.
  const moneyFen = (await appliedPayments(order.id))
    .filter(({ channel }) => channel !== 'coins')
    .reduce((sum, { amountFen }) => sum + amountFen, 0);
  const inviter = promoter.inviterId ? await findActivePromoter(promoter.inviterId) : undefined;
  const { windowDays } = await readAfterSaleSettings();
  const dueAt = new Date(order.paidAt.getTime() + windowDays * DAY_MS);

  for (const item of order.items) {
    const baseFen = Math.floor((item.totalFen * moneyFen) / order.totalFen);
    const earn = async (
      kind: CommissionKind,
      userId: string,
      contactId: string,
      percent: number,
    ): Promise<void> => {
      const earnedFen = percentOf(baseFen, percent);
      if (earnedFen === 0 || userId === order.userId) return;
      const id = idFor('commission', item.id, kind);
      await db()
        .insert(commissions)
        .values({
          id,
          userId,
          kind,
          contactId,
          itemId: item.id,
          percent,
          earnedFen,
          amountFen: earnedFen,
          dueAt,
        })
        .onConflictDoNothing();
    };
    const percent = percentFor(programme, item.productId);
    await earn('promotion', promoter.userId, order.userId, percent);
    if (inviter && percent > 0) {
      await earn('invitation', inviter.userId, promoter.userId, programme.invitationPercent);
    }
  }
  // The refund's event may have been handled before this one.
  await followRefunds(order.items.map(({ id }) => id));
}

export const earnOnPayment = listenTo(orderPaid, 'promoters.earn', ({ orderId }) =>
  recordCommissions(orderId),
);

export const reverseOnRefund = listenTo(orderRefunded, 'promoters.reverse', async ({ orderId }) => {
  const { items } = await lockOrder(orderId);
  for (const userId of await followRefunds(items.map(({ id }) => id))) await settleFor(userId);
});
