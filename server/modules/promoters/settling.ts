import { and, desc, eq, lte, ne, sql, type SQL } from 'drizzle-orm';
import { COMMISSION_KINDS } from '@contract/promoters';
import { lockWallets, moveMoney, readPurse } from '@server/modules/ledger';
import { db, now, transaction } from '@server/runtime/context';
import type { Sweep } from '@server/runtime/jobs/define';
import { eachInOwnTransaction } from '@server/runtime/jobs/each';
import { MINUTE_MS } from '@server/runtime/time';
import { commissions } from './tables';

const SCHOOL = { school: 'commissions' } as const;

const isUnsettled = (): SQL | undefined =>
  and(ne(commissions.amountFen, commissions.paidFen), lte(commissions.dueAt, now()));

/**
 * Brings the wallet into line with what is due. Earnings come in first, so that they cover a
 * reversal whose money has been withdrawn. What the wallet still lacks stays owed.
 */
export async function settleFor(userId: string): Promise<void> {
  const unsettled = await db()
    .select()
    .from(commissions)
    .where(and(eq(commissions.userId, userId), isUnsettled()))
    .orderBy(desc(sql`${commissions.amountFen} - ${commissions.paidFen}`), commissions.id)
    .for('update');
  if (unsettled.length === 0) return;
  await lockWallets([userId]);

  const purse = { userId, purse: 'balance' } as const;
  for (const { id, kind, amountFen, paidFen, moveCount } of unsettled) {
    const changeFen = Math.max(amountFen - paidFen, -(await readPurse(purse)));
    if (changeFen === 0) continue;
    const way =
      changeFen > 0
        ? { from: SCHOOL, to: purse, memo: COMMISSION_KINDS[kind] }
        : { from: purse, to: SCHOOL, memo: `订单退款，撤回${COMMISSION_KINDS[kind]}` };
    const key = `commission:${id}:${moveCount}`;
    await moveMoney({ key, kind: 'commission', amountFen: Math.abs(changeFen), ...way });
    await db()
      .update(commissions)
      .set({ paidFen: paidFen + changeFen, moveCount: moveCount + 1 })
      .where(eq(commissions.id, id));
  }
}

export const settleCommissions: Sweep = {
  name: 'promoters.settle',
  everyMs: MINUTE_MS,
  async run() {
    const earners = await transaction(async () =>
      db().selectDistinct({ userId: commissions.userId }).from(commissions).where(isUnsettled()),
    );
    await eachInOwnTransaction(
      earners,
      ({ userId }) => settleFor(userId),
      'Commissions were not settled',
    );
  },
};
