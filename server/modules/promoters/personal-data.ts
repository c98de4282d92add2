import { eq } from 'drizzle-orm';
import { db, now } from '@server/runtime/context';
import { showYuan } from '@server/runtime/money';
import { inYuan, personRows, type PersonalData } from '@server/runtime/personal-data';
import { findPromoter } from './customers';
import { totalEarnings } from './reports';
import { commissions, customers, promoters } from './tables';

const KEPT = { export: false, onClose: 'keep', onMerge: 'keep' } as const;

async function releaseCustomers(promoterId: string): Promise<void> {
  await db()
    .update(customers)
    .set({ expiresAt: now() })
    .where(eq(customers.promoterId, promoterId));
}

export const personalData: PersonalData = {
  rows: [
    personRows(promoters, 'userId', {
      label: '推广员申请',
      export: { 姓名: promoters.realName, 介绍: promoters.intro, 时间: promoters.createdAt },
      onClose: 'delete',
      onMerge: 'delete',
    }),
    personRows(promoters, 'inviterId', KEPT),
    personRows(customers, 'userId', {
      label: '推广绑定',
      export: { 开始: customers.boundAt, 到期: customers.expiresAt },
      onClose: 'delete',
      onMerge: 'move',
      onClash: { says: '以保留账号的为准' },
    }),
    personRows(customers, 'promoterId', { ...KEPT, onClose: releaseCustomers }),
    personRows(commissions, 'userId', {
      ...KEPT,
      label: '佣金',
      export: { 金额: inYuan(commissions.amountFen), 时间: commissions.createdAt },
    }),
    personRows(commissions, 'contactId', { ...KEPT, onMerge: 'move' }),
  ],
  async closingBlockers(userId) {
    const { pendingFen, owedFen } = await totalEarnings(userId);
    if (owedFen > 0) return [`有 ${showYuan(owedFen)} 已撤回的佣金还没退还，请联系学校`];
    return pendingFen > 0
      ? [`有 ${showYuan(pendingFen)} 佣金还没结算，请等到账并提现后再注销`]
      : [];
  },
  // Merging could make somebody their own customer or their own inviter.
  async mergeBlockers(userId) {
    const state = (await findPromoter(userId))?.state;
    return state === 'approved' || state === 'stopped' ? ['推广员的账号不能合并'] : [];
  },
};
