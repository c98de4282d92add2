import { and, eq } from 'drizzle-orm';
import { HELD_TYPES } from '@contract/entitlements';
import type { Reward } from '@contract/prizes';
import { readAddress, receiverOf } from '@server/modules/addresses';
import { grantCoupon, hasCouponLapsed, readCoupon, coupons } from '@server/modules/coupons';
import { moveMoney } from '@server/modules/ledger';
import { createParcel } from '@server/modules/parcels';
import { deliverProduct, findProduct, readProduct } from '@server/modules/products';
import { db, now } from '@server/runtime/context';
import { foundRow } from '@server/runtime/database/queries';
import { conflict, invalidField } from '@server/runtime/errors';
import { showYuan } from '@server/runtime/money';
import { prizes, type StoredPrize } from './tables';

export const PRIZE_GONE = '奖品不存在';

/** `field` is the reward's path in the form. */
export async function assertReward(field: string, reward: Reward): Promise<void> {
  if (reward.kind === 'coupon' && !(await db().$count(coupons, eq(coupons.id, reward.couponId)))) {
    throw invalidField(`${field}.couponId`, '这张优惠券已不存在，请重新选择');
  }
  if (reward.kind !== 'product') return;
  const product = await findProduct(reward.productId);
  if (!product || product.state === 'draft' || !HELD_TYPES.includes(product.type)) {
    throw invalidField(`${field}.productId`, '请选择已发布的课程、试卷或会员这类学习内容');
  }
}

/** For the audit log, where an amount of coins must not hide behind a name. */
export const describeReward = (reward: Reward): string =>
  reward.kind === 'coins' ? `${reward.name}（${showYuan(reward.amountFen)}）` : reward.name;

/** Each `id` is awarded once. Says whether this was that once. */
export async function awardPrize(
  { id, userId, reward }: Pick<StoredPrize, 'id' | 'userId' | 'reward'>,
  source: { id: string; title: string },
): Promise<boolean> {
  const added = await db()
    .insert(prizes)
    .values({ id, userId, reward, sourceId: source.id, sourceTitle: source.title })
    .onConflictDoNothing()
    .returning();
  return added.length > 0;
}

/** Gives the parcel's id, if it makes one. */
async function deliver(prize: StoredPrize, addressId?: string): Promise<string | undefined> {
  const { id, userId, reward, sourceTitle } = prize;
  switch (reward.kind) {
    case 'coins':
      await moveMoney({
        key: `prize:${id}`,
        kind: 'gift',
        from: { school: 'promotion' },
        to: { userId, purse: 'coins' },
        amountFen: reward.amountFen,
        memo: sourceTitle,
      });
      return undefined;
    case 'coupon':
      if (hasCouponLapsed(await readCoupon(reward.couponId))) throw conflict('这张优惠券已经过期');
      await grantCoupon({ userId, couponId: reward.couponId, sourceId: id });
      return undefined;
    case 'product':
      await deliverProduct(await readProduct(reward.productId), {
        userId,
        source: 'gift',
        sourceId: id,
      });
      return undefined;
    case 'parcel': {
      if (!addressId) throw invalidField('addressId', '请选择收货地址');
      const parcel = await createParcel({
        number: `JP${id.replaceAll('-', '').slice(-14).toUpperCase()}`,
        userId,
        receiver: receiverOf(await readAddress(userId, addressId)),
        items: [{ title: reward.name, quantity: 1 }],
      });
      return parcel.id;
    }
  }
}

export async function claimPrize(userId: string, id: string, addressId?: string): Promise<void> {
  const isIt = and(eq(prizes.id, id), eq(prizes.userId, userId));
  const prize = foundRow(await db().select().from(prizes).where(isIt).for('update'), PRIZE_GONE);
  if (prize.claimedAt) return;
  const parcelId = await deliver(prize, addressId);
  await db().update(prizes).set({ claimedAt: now(), parcelId }).where(isIt);
}
