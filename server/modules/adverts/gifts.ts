import type { GiftFields } from '@contract/adverts';
import { accountRegistered, readAccount } from '@server/modules/accounts';
import { defineEditing, findCampaigns, isRunning, storeSchedule } from '@server/modules/campaigns';
import { hasCouponLapsed, readCoupon } from '@server/modules/coupons';
import { notify } from '@server/modules/notices';
import {
  assertReward,
  awardPrize,
  claimPrize,
  describeReward,
  oncePerPhone,
} from '@server/modules/prizes';
import { listenTo } from '@server/runtime/jobs/define';
import { gifts } from './tables';

export const giftEditing = defineEditing(gifts, {
  async columnsOf(fields: GiftFields) {
    await assertReward('reward', fields.reward);
    return { ...fields, ...storeSchedule(fields) };
  },
  audited: ({ reward }) => ({ 礼品: describeReward(reward) }),
});

export async function listRunningGifts(): Promise<(typeof gifts.$inferSelect)[]> {
  const running = [];
  for (const gift of await findCampaigns(gifts, isRunning(gifts))) {
    const { reward } = gift;
    const isVoid = reward.kind === 'coupon' && hasCouponLapsed(await readCoupon(reward.couponId));
    if (!isVoid) running.push(gift);
  }
  return running;
}

export const welcomeNewcomer = listenTo(
  accountRegistered,
  'adverts.welcome',
  async ({ userId }) => {
    for (const gift of await listRunningGifts()) {
      const { phone } = await readAccount(userId);
      if (!phone) return;
      const { reward } = gift;
      const id = oncePerPhone(`gift:${gift.id}`, phone);
      if (!(await awardPrize({ id, userId, reward }, gift))) continue;
      const needsAddress = reward.kind === 'parcel';
      if (!needsAddress) await claimPrize(userId, id);
      const content = `${reward.name}${needsAddress ? '已为你留好，请填写收货地址。' : '已经到账。'}`;
      await notify(userId, '214-2', { id }, { title: gift.title, content });
    }
  },
);
