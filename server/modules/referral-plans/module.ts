import { OBJECT_TYPES } from '@contract/links';
import { demoCampaign, demoIdOf } from '@server/modules/campaigns';
import { findDemoCoupon } from '@server/modules/coupons';
import { transaction } from '@server/runtime/context';
import type { Module } from '@server/runtime/module';
import { planEditing } from './plans';
import { routes, TRANSFER_PAGE } from './routes';
import { plans } from './tables';

const TITLE = '领券入学（演示）';

async function seedPlan(): Promise<void> {
  const target = {
    objectType: OBJECT_TYPES.coupon,
    objectId: (await findDemoCoupon('percent')).id,
  };
  const tweet = '（演示）新一期开课了，扫码先领一张折扣券。';
  await planEditing.add({ ...demoCampaign(TITLE), target, tweet, staffIds: [] });
}

export const referralPlansModule: Module = {
  routes,
  seedDemo: () => transaction(seedPlan),
  tour: async () => [
    {
      route: TRANSFER_PAGE,
      query: `rpId=${await demoIdOf(plans)}`,
      account: null,
      expect: (await findDemoCoupon('percent')).name,
    },
  ],
  consoleTour: () => Promise.resolve([{ path: '/referral-plans', expect: TITLE }]),
};
