import { eq, inArray } from 'drizzle-orm';
import { OBJECT_TYPES } from '@contract/links';
import type { ShowDesk, ShowFields } from '@contract/marketing-lives';
import {
  allowJumps,
  assertCampaign,
  assertProducts,
  defineEditing,
  findCampaigns,
  readCampaign,
  storeSchedule,
  totalPurchases,
} from '@server/modules/campaigns';
import { coupons } from '@server/modules/coupons';
import { assertPublicImage, findFile } from '@server/modules/files';
import { defineRoomKind, playUrlOf, pushOf, tellRoom } from '@server/modules/live-rooms';
import { lotteries } from '@server/modules/lotteries';
import { definePosterSubject } from '@server/modules/poster-templates';
import { productCards } from '@server/modules/products';
import { db } from '@server/runtime/context';
import { forbidden, invalidField } from '@server/runtime/errors';
import { sanitizeRichText } from '@server/runtime/rich-text';
import { announceChange } from './fans';
import { isSoldBy, readAnyShow, type StatedShow } from './reading';
import { shows } from './tables';

export const DETAILS_PAGE =
  '/pages-course/pages-marketing-live-details/pages-marketing-live-details';

definePosterSubject('live', async (id) => {
  const { title, coverId } = await readCampaign(shows, id);
  return { title, coverId, path: DETAILS_PAGE, params: { marketingId: id } };
});

const openRoom = defineRoomKind('marketing', {
  admit: (_userId, id) => readCampaign(shows, id),
  async admitHost({ permissions }, id) {
    if (!permissions.has('growth.manage')) throw forbidden('你没有主持营销直播的权限');
    return (await readAnyShow(id)).title;
  },
});

const findCoupons = (ids: string[]) => db().select().from(coupons).where(inArray(coupons.id, ids));

allowJumps(OBJECT_TYPES.marketingLive, shows);

export const showEditing = defineEditing(shows, {
  async columnsOf(fields: ShowFields) {
    const { coverId, productIds, couponIds, lotteryId, replayId, intro } = fields;
    await assertPublicImage('coverId', coverId);
    await assertProducts('productIds', productIds);
    await assertCampaign('lotteryId', lotteries, lotteryId);
    const receivable = (await findCoupons(couponIds)).filter(({ reach }) => reach !== 'hand-out');
    if (receivable.length < couponIds.length) {
      throw invalidField('couponIds', '请选择学员可以自己领取的优惠券');
    }
    if (replayId && (await findFile(replayId))?.kind !== 'video') {
      throw invalidField('replayId', '回放须是已上传的视频');
    }
    return { ...fields, ...storeSchedule(fields), intro: sanitizeRichText(intro) };
  },
  beforeAdding: openRoom,
  async afterChanging(before, after) {
    await announceChange(before, after);
    tellRoom('LiveRoomChanged', { roomId: after.id });
  },
});

async function shelfOf({
  productIds,
  couponIds,
  lotteryId,
}: StatedShow): Promise<ShowDesk['shelf']> {
  const draws = lotteryId ? await findCampaigns(lotteries, eq(lotteries.id, lotteryId)) : [];
  return [
    ...(await productCards(productIds, null)).map(({ id, title }) => ({ id, title, kind: '商品' })),
    ...(await findCoupons(couponIds)).map(({ id, name }) => ({ id, title: name, kind: '优惠券' })),
    ...draws.map(({ id, title }) => ({ id, title, kind: '抽奖' })),
  ];
}

export async function readDesk(id: string): Promise<ShowDesk> {
  const show = await readAnyShow(id);
  return {
    ...show,
    shelf: await shelfOf(show),
    previewUrl: await playUrlOf(show),
    push: await pushOf(show),
    soldFen: (await totalPurchases(isSoldBy(show))).soldFen,
  };
}

export async function pushToViewers(id: string, pushedId: string | null): Promise<void> {
  const show = await readAnyShow(id);
  if (pushedId && !(await shelfOf(show)).some((item) => item.id === pushedId)) {
    throw invalidField('pushedId', '只能推送这场直播里的商品、优惠券或抽奖');
  }
  await db().update(shows).set({ pushedId }).where(eq(shows.id, id));
  tellRoom('LiveRoomChanged', { roomId: show.id });
}
