import { and, eq, inArray } from 'drizzle-orm';
import {
  PROMOTER_STATES,
  type Programme,
  type PromoterApplication,
  type PromoterDecision,
  type PromoterState,
} from '@contract/promoters';
import { totalPurchases } from '@server/modules/campaigns';
import { notify } from '@server/modules/notices';
import { orderItems, orders } from '@server/modules/orders';
import { db, now } from '@server/runtime/context';
import { foundRow, lockName } from '@server/runtime/database/queries';
import { conflict } from '@server/runtime/errors';
import { showYuan } from '@server/runtime/money';
import { findPromoter, findPromoterOf } from './customers';
import { readProgramme } from './programme';
import { promoters } from './tables';

const NEXT_STATES: Record<PromoterState, PromoterState[]> = {
  waiting: ['approved', 'refused'],
  refused: ['approved'],
  approved: ['stopped'],
  stopped: ['approved'],
};

const NEWS = { approved: '你已成为推广员', refused: '推广员申请未通过', stopped: '推广资格已停用' };

export async function hasBoughtOne(userId: string, { productIds }: Programme): Promise<boolean> {
  const isOne = and(eq(orders.userId, userId), inArray(orderItems.productId, productIds));
  return (await totalPurchases(isOne)).orderCount > 0;
}

export async function objectToJoining(userId: string): Promise<string | null> {
  const programme = await readProgramme();
  if (!programme.isOn) return '学校暂时没有招募推广员';
  if (programme.condition === 'product' && !(await hasBoughtOne(userId, programme))) {
    return '购买任一指定商品后就可以加入';
  }
  if (programme.condition !== 'spent') return null;
  const lackingFen = programme.spentFen - (await totalPurchases(eq(orders.userId, userId))).soldFen;
  return lackingFen > 0 ? `再消费 ${showYuan(lackingFen)} 就可以加入` : null;
}

/** Without an application it is the direct way in. A repeat changes nothing. */
export async function join(userId: string, application?: PromoterApplication): Promise<void> {
  await lockName(`promoter:${userId}`);
  const earlier = await findPromoter(userId);
  if (earlier?.state === 'stopped') throw conflict('你的推广资格已停用，请联系学校');
  if (earlier && earlier.state !== 'refused') return;
  const objection = await objectToJoining(userId);
  if (objection) throw conflict(objection);
  const { needsReview } = await readProgramme();
  if (needsReview && !application) throw conflict('请先填写申请，由学校审核');

  const row = {
    ...application,
    state: needsReview ? ('waiting' as const) : ('approved' as const),
    reason: '',
    inviterId: (await findPromoterOf(userId, now()))?.userId ?? null,
  };
  await db()
    .insert(promoters)
    .values({ userId, ...row })
    .onConflictDoUpdate({ target: [promoters.schoolId, promoters.userId], set: row });
}

/** Says whether anything changed. */
export async function decide(
  userId: string,
  { state, reason }: PromoterDecision,
): Promise<boolean> {
  const isThem = eq(promoters.userId, userId);
  const rows = await db().select().from(promoters).where(isThem).for('update');
  const before = foundRow(rows, '这位学员没有申请过推广员').state;
  if (before === state) return false;
  if (!NEXT_STATES[before].includes(state)) {
    throw conflict(`“${PROMOTER_STATES[before]}”不能改为“${PROMOTER_STATES[state]}”`);
  }
  await db().update(promoters).set({ state, reason }).where(isThem);
  await notify(
    userId,
    '214-1',
    {},
    { title: NEWS[state], content: reason || '去推广中心看看吧。' },
  );
  return true;
}
