import { and, eq } from 'drizzle-orm';
import { listBuyers, readCampaign } from '@server/modules/campaigns';
import { findOpenCoupons, receiveCoupon } from '@server/modules/coupons';
import { signedFileUrl } from '@server/modules/files';
import { recordLead } from '@server/modules/leads';
import { admitToRoom, assertHasStream, playUrlOf, switchRoom } from '@server/modules/live-rooms';
import { productCards } from '@server/modules/products';
import { db, now } from '@server/runtime/context';
import { selectPage } from '@server/runtime/database/queries';
import { notFound } from '@server/runtime/errors';
import { route } from '@server/runtime/http/route';
import { HOUR_MS } from '@server/runtime/time';
import { callerId } from '@server/runtime/tokens';
import { like, reserve } from './fans';
import { pushToViewers, readDesk, showEditing } from './hosting';
import {
  isReservedBy,
  isSoldBy,
  readAnyShow,
  readShow,
  selectShows,
  stateOfShow,
  type StatedShow,
} from './reading';
import { shows, showVisitors, type StoredShow } from './tables';

const REPLAY_LIFETIME_MS = 6 * HOUR_MS;

async function enter(userId: string, id: string): Promise<StoredShow> {
  const show = await readCampaign(shows, id);
  await admitToRoom(userId, show.id);
  return show;
}

async function videoUrlOf(show: StatedShow): Promise<string | null> {
  if (show.state === 'on-air') return playUrlOf(show);
  if (show.state !== 'replay' || !show.replayId) return null;
  return (await signedFileUrl(show.replayId, REPLAY_LIFETIME_MS)).url;
}

export const routes = [
  route('GET /api/consumer-oc/MarketingLive/GetMarketingLivePageList', ({ caller, query }) => {
    const isListed = and(eq(shows.isOn, true), query.state && eq(stateOfShow(), query.state));
    return selectPage(selectShows(caller.userId, isListed), query);
  }),

  route('GET /api/consumer-oc/MarketingLive/GetMarketingLiveListByUserId', ({ caller, query }) => {
    const isMine = and(eq(shows.isOn, true), isReservedBy(caller.userId));
    return selectPage(selectShows(caller.userId, isMine), query);
  }),

  route(
    'GET /api/consumer-oc/MarketingLive/GetMarketingLiveDetailData',
    async ({ caller, query }) => ({
      ...(await readShow(caller.userId, query.id)),
      serverTime: now().toISOString(),
    }),
  ),

  route(
    'POST /api/consumer-oc/MarketingLive/JoinMarketingLiveBrowsingRecord',
    async ({ caller, body }) => {
      const { id: showId } = await readCampaign(shows, body.id);
      await db()
        .insert(showVisitors)
        .values({ showId, visitorId: callerId(caller) })
        .onConflictDoNothing();
    },
  ),

  route('POST /api/consumer-uc/User/MarketingLiveSubscribeRemind', ({ caller, body }) =>
    reserve(caller.userId, body),
  ),

  route(
    'POST /api/consumer-oc/MarketingLive/JoinMarketingLiveParticipationRecord',
    async ({ caller: { userId }, body: { id, sharerId } }) =>
      recordLead({ source: await enter(userId, id), userId, sharerId }),
  ),

  route(
    'GET /api/consumer-oc/MarketingLive/GetMarketingLiveBasicsData',
    async ({ caller, query }) => {
      const show = await readShow(caller.userId, query.id);
      await admitToRoom(caller.userId, show.id);
      return { ...show, videoUrl: await videoUrlOf(show) };
    },
  ),

  route(
    'GET /api/consumer-oc/MarketingLive/GetMarketingLiveProductionInfo',
    async ({ caller, query }) =>
      productCards((await readCampaign(shows, query.id)).productIds, caller.userId),
  ),

  route(
    'GET /api/consumer-oc/MarketingLive/GetMarketingLiveCouponDataInfo',
    async ({ caller, query }) =>
      findOpenCoupons((await enter(caller.userId, query.id)).couponIds, caller.userId),
  ),

  route(
    'POST /api/consumer-oc/MarketingLive/MarketingLiveReceiveCoupon',
    async ({ caller, body }) => {
      const { couponIds } = await enter(caller.userId, body.id);
      if (!couponIds.includes(body.couponId)) throw notFound('这场直播没有这张优惠券');
      await receiveCoupon(caller.userId, body.couponId);
    },
  ),

  route('GET /api/consumer-oc/MarketingLive/MarketingLiveSpotFabulous', async ({ caller, query }) =>
    like(caller.userId, (await enter(caller.userId, query.id)).id, query.count),
  ),

  route('POST /api/consumer-uc/LiveInteract/UserPurchaseTips', async ({ caller, body }) =>
    listBuyers(isSoldBy(await enter(caller.userId, body.id))),
  ),

  route('GET /api/admin/marketing-lives', ({ query }) => selectPage(selectShows(null), query)),
  route('POST /api/admin/marketing-lives', showEditing.create),
  route('PUT /api/admin/marketing-lives/{id}', showEditing.edit),
  route('GET /api/admin/marketing-lives/{id}', ({ params }) => readDesk(params.id)),

  route(
    'PUT /api/admin/marketing-lives/{id}/airing',
    async ({ params, body: { state }, audit }) => {
      const show = await readAnyShow(params.id);
      if (state === 'on-air') await assertHasStream(show);
      const isChanged = await switchRoom(show.id, state);
      audit(
        isChanged ? { target: `${show.title}：${state === 'on-air' ? '开始' : '结束'}` } : null,
      );
    },
  ),

  route('PUT /api/admin/marketing-lives/{id}/pushed', ({ params, body }) =>
    pushToViewers(params.id, body.pushedId),
  ),
];
