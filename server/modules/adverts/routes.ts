import { eq } from 'drizzle-orm';
import { ADVERT_PAGES } from '@contract/adverts';
import { listCampaigns, showSchedule } from '@server/modules/campaigns';
import { prizes } from '@server/modules/prizes';
import { db } from '@server/runtime/context';
import { route } from '@server/runtime/http/route';
import { giftEditing, listRunningGifts } from './gifts';
import { advertEditing, countOnce, listAdverts, viewFigures } from './showing';
import { adverts, gifts } from './tables';

const MAX_BANNERS = 2;

export const routes = [
  route(
    'GET /api/consumer-oc/Advertise/GetPageByPageCode',
    async ({ caller, query: { pageCode } }) => {
      const hasGift =
        pageCode === 'home' && !caller.userId && (await listRunningGifts()).length > 0;
      const hasOffers = hasGift || (await listAdverts(caller, pageCode)).length > 0;
      return { name: ADVERT_PAGES[pageCode], hasOffers };
    },
  ),

  route(
    'GET /api/consumer-oc/Advertise/GetAdvertiseByPageCodeAndOnlineUserId',
    async ({ caller, query }) => {
      const due = await listAdverts(caller, query.pageCode);
      return (
        due.find(({ form }) => form === 'splash') ??
        due.find(({ form }) => form === 'popup') ??
        null
      );
    },
  ),

  route(
    'GET /api/consumer-oc/Advertise/GetAdvertiseByPageCodeAndOnlineUserIdList',
    async ({ caller, query }) =>
      (await listAdverts(caller, query.pageCode))
        .filter(({ form }) => form === 'banner')
        .slice(0, MAX_BANNERS),
  ),

  route('POST /api/consumer-oc/AdvertiseBrowseRecord/BatchInsertBrowseRecord', ({ caller, body }) =>
    countOnce(caller, body.ids, 'views'),
  ),

  route('POST /api/consumer-oc/AdvertiseBrowseRecord/CreateBrowseRecord', ({ caller, body }) =>
    countOnce(caller, [body.id], 'clicks'),
  ),

  route(
    'GET /api/consumer-oc/ShopDecorationApp/GetAutomaticAcquisitionActivity',
    async ({ caller }) =>
      caller.userId ? [] : (await listRunningGifts()).map(({ reward }) => reward.name),
  ),

  route('GET /api/admin/adverts', ({ query }) =>
    listCampaigns(adverts, query, viewFigures(), showSchedule),
  ),
  route('POST /api/admin/adverts', advertEditing.create),
  route('PUT /api/admin/adverts/{id}', advertEditing.edit),

  route('GET /api/admin/newcomer-gifts', ({ query }) =>
    listCampaigns(
      gifts,
      query,
      { givenCount: db().$count(prizes, eq(prizes.sourceId, gifts.id)) },
      showSchedule,
    ),
  ),
  route('POST /api/admin/newcomer-gifts', giftEditing.create),
  route('PUT /api/admin/newcomer-gifts/{id}', giftEditing.edit),
];
