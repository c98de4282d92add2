import { DEMO_PHONES, type TourStop } from '@contract/demo';
import type { Reward } from '@contract/prizes';
import { demoAccount } from '@server/modules/accounts';
import { demoCampaign, demoIdOf } from '@server/modules/campaigns';
import { findDemoCoupon } from '@server/modules/coupons';

import { db, transaction } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import { draw } from './drawing';
import { lotteryEditing } from './routes';
import { draws, lotteries } from './tables';

export const TITLE = '开学幸运转盘（演示）';
const NOTEBOOK: Reward = { kind: 'parcel', name: '错题笔记本' };

const landOnFirstSlot = (): number => 0;

export function seedDemo(): Promise<void> {
  return transaction(async () => {
    const couponId = (await findDemoCoupon('pack')).id;
    const lotteryId = await lotteryEditing.add({
      ...demoCampaign(TITLE),
      rules: '（演示）每人可抽三次，完成任务可以再抽。实物奖品在领取后七天内寄出。',
      freeChances: 3,
      slots: [
        { id: 'demo-notebook', reward: NOTEBOOK, odds: 500, stock: 20 },
        {
          id: 'demo-coupon',
          reward: { kind: 'coupon', name: '20 元券', couponId },
          odds: 2500,
          stock: 500,
        },
        {
          id: 'demo-coins',
          reward: { kind: 'coins', name: '2 学币', amountFen: 200 },
          odds: 3000,
          stock: 1000,
        },
      ],
      tasks: [
        { kind: 'check-in', target: 1, chances: 1 },
        { kind: 'watch', target: 10, chances: 1 },
        { kind: 'share', target: 2, chances: 2 },
      ],
      allowsSharingInWechat: false,
    });
    await draw((await demoAccount(DEMO_PHONES.learner)).id, lotteryId, 'demo', landOnFirstSlot);
  });
}

export async function tour(): Promise<TourStop[]> {
  const id = await demoIdOf(lotteries);
  const firstWin = onlyRow(await db().select().from(draws).orderBy(draws.createdAt).limit(1));
  const stop = { query: `id=${id}`, account: DEMO_PHONES.learner, expect: NOTEBOOK.name };
  return [
    { ...stop, route: '/pages-course/pages-lottery/pages-lottery' },
    { ...stop, route: '/platforms/h5/pages-lottery/pages-lottery' },
    { ...stop, route: '/pages-my/my-prize/my-prize', query: '' },
    {
      ...stop,
      route: '/pages-course/pages-marketing-live-prize-claim/pages-marketing-live-prize-claim',
      query: `id=${firstWin.id}`,
    },
  ];
}
