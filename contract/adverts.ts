import { z } from 'zod';
import { creatingCall, editingCall, listingCall, phaseSchema, scheduledFields } from './campaigns';
import { id } from './common';
import { defineCalls } from './define';
import { jumpSchema } from './links';
import { rewardSchema } from './prizes';

export const ADVERT_PAGES = {
  home: '首页',
  courses: '选课',
  campus: '校园',
  study: '学习',
  my: '我的',
} as const;
export type PageCode = keyof typeof ADVERT_PAGES;
const pageCode = z.enum(Object.keys(ADVERT_PAGES) as PageCode[]);

export const ADVERT_FORMS = { banner: '横幅', popup: '弹窗', splash: '开屏' } as const;
export type AdvertForm = keyof typeof ADVERT_FORMS;
const form = z.enum(Object.keys(ADVERT_FORMS) as AdvertForm[]);

export const AUDIENCES = {
  all: '所有人',
  guests: '没登录的访客',
  unpaid: '没买过的学员',
  paid: '买过的学员',
} as const;
export type Audience = keyof typeof AUDIENCES;

export const advertFields = scheduledFields.safeExtend({
  pageCode,
  form,
  imageId: z.guid('请上传图片'),
  jump: jumpSchema.nullable().default(null),
  audience: z.enum(Object.keys(AUDIENCES) as Audience[]),
  dailyCap: z.int().min(1).max(100).describe('Views by one person in a school day.'),
});
export type AdvertFields = z.infer<typeof advertFields>;

const advertSchema = z.object({
  id,
  title: z.string(),
  form,
  imageId: id,
  jump: jumpSchema.nullable(),
});
export type Advert = z.infer<typeof advertSchema>;

export const giftFields = scheduledFields.safeExtend({ reward: rewardSchema });
export type GiftFields = z.infer<typeof giftFields>;

const ofPage = { access: 'guest', query: z.object({ pageCode }) } as const;

export const advertsCalls = defineCalls({
  'GET /api/consumer-oc/Advertise/GetPageByPageCode': {
    ...ofPage,
    summary: 'Whether a page has anything to show me, so that the app need fetch nothing else',
    response: z.object({ name: z.string(), hasOffers: z.boolean() }),
  },
  'GET /api/consumer-oc/Advertise/GetAdvertiseByPageCodeAndOnlineUserId': {
    ...ofPage,
    summary: 'The one advert that may cover the page: a splash, or else a pop-up',
    response: advertSchema.nullable(),
  },
  'GET /api/consumer-oc/Advertise/GetAdvertiseByPageCodeAndOnlineUserIdList': {
    ...ofPage,
    summary: 'The page’s banners',
    response: z.array(advertSchema),
  },
  'POST /api/consumer-oc/AdvertiseBrowseRecord/BatchInsertBrowseRecord': {
    summary: 'Record that I have seen these',
    access: 'guest',
    body: z.object({ ids: z.array(id).min(1).max(10) }),
  },
  'POST /api/consumer-oc/AdvertiseBrowseRecord/CreateBrowseRecord': {
    summary: 'Record that I have opened one',
    access: 'guest',
    body: z.object({ id }),
  },
  'GET /api/consumer-oc/ShopDecorationApp/GetAutomaticAcquisitionActivity': {
    summary: 'The names of what a guest would get on signing up now',
    access: 'guest',
    response: z.array(z.string()),
  },
  'GET /api/admin/adverts': listingCall(
    'Adverts',
    advertFields.safeExtend({ id, phase: phaseSchema, viewCount: z.int(), clickCount: z.int() }),
  ),
  'POST /api/admin/adverts': creatingCall('广告', advertFields),
  'PUT /api/admin/adverts/{id}': editingCall('广告', advertFields),
  'GET /api/admin/newcomer-gifts': listingCall(
    'Gifts for newcomers',
    giftFields.safeExtend({ id, phase: phaseSchema, givenCount: z.int() }),
  ),
  'POST /api/admin/newcomer-gifts': creatingCall('新人礼', giftFields),
  'PUT /api/admin/newcomer-gifts/{id}': editingCall('新人礼', giftFields),
});
