import { z } from 'zod';
import { id } from './common';
import { couponFaceSchema } from './coupons';
import { defineCalls } from './define';
import { jumpSchema } from './links';
import {
  bannersSchema,
  continueLearningSchema,
  countdownSchema,
  couponRowSchema,
  iconGridSchema,
  imageSchema,
  noticeSchema,
  productRowSchema,
  richTextSchema,
  searchBarSchema,
  tileIconSchema,
} from './page-components';
import { productCardSchema } from './products';
import { resumePointSchema } from './study';

/** A component together with what it shows to the caller. */
export const pageSectionSchema = z.discriminatedUnion('type', [
  searchBarSchema,
  bannersSchema,
  imageSchema,
  iconGridSchema,
  noticeSchema.extend({ announcementId: id, title: z.string() }),
  productRowSchema.omit({ source: true }).extend({ products: z.array(productCardSchema) }),
  continueLearningSchema.extend({ resumePoint: resumePointSchema }),
  countdownSchema.extend({ daysLeft: z.number().int().describe('In the school’s time zone.') }),
  couponRowSchema.extend({
    coupons: z.array(couponFaceSchema.extend({ id, isHeld: z.boolean() })),
  }),
  richTextSchema,
]);
export type PageSection = z.infer<typeof pageSectionSchema>;
export type SectionOf<Type extends PageSection['type']> = Extract<PageSection, { type: Type }>;

const publishedPageSchema = z.object({
  id,
  name: z.string(),
  version: z.number().int(),
  sections: z.array(pageSectionSchema).describe('Those with nothing to show are left out.'),
});
export type PublishedPage = z.infer<typeof publishedPageSchema>;

/** The app's icons that have a filled form for the selected tab. */
export const tabIconSchema = z.enum([
  'home',
  'course',
  'campus',
  'study',
  'my',
  'jobs',
  'question-bank',
  'services',
]);
export type TabIcon = z.infer<typeof tabIconSchema>;

export const navigationItemSchema = z.object({
  text: z.string(),
  joinType: z.number().int(),
  pagePath: z.string(),
  icon: tabIconSchema,
  imageId: id.nullable().describe('Takes the icon’s place.'),
  selectedImageId: id.nullable(),
});
export type NavigationItem = z.infer<typeof navigationItemSchema>;

const menuItemSchema = z.object({ label: z.string(), icon: tileIconSchema });
export const menuEntrySchema = z.union([
  menuItemSchema.extend({ jump: jumpSchema }),
  menuItemSchema.extend({ phone: z.string() }),
]);
export type MenuEntry = z.infer<typeof menuEntrySchema>;

const forSubject = z.object({ subjectId: id.optional().describe('The caller’s current subject.') });

export const decorationCalls = defineCalls({
  'GET /api/consumer-oc/ShopDecorationApp/GetPublishedPageTemplateComponent': {
    summary: 'The home page in use, with everything that it shows',
    access: 'guest',
    sharedByGuests: true,
    query: forSubject,
    response: publishedPageSchema,
    aliases: ['GET /api/consumer-oc/ShopDecorationApp/GetInUsePageTemplateInfo'],
  },
  'GET /api/consumer-oc/ShopDecorationApp/GetPublishedPageTemplateComponentById': {
    summary: 'A published page, with everything that it shows',
    access: 'guest',
    query: forSubject.extend({ id }),
    response: publishedPageSchema,
    aliases: ['GET /api/consumer-oc/ShopDecorationApp/GetPageComponentAttributeList'],
  },
  'GET /api/consumer-oc/ShopDecorationApp/GetHotLatestThreeProduct': {
    summary: 'The three products with the most learners',
    access: 'guest',
    query: forSubject,
    response: z.array(productCardSchema),
  },
  'GET /api/consumer-oc/ShopDecorationApp/GetLatestThreeProduct': {
    summary: 'The three newest products',
    access: 'guest',
    query: forSubject,
    response: z.array(productCardSchema),
  },
  'GET /api/consumer-oc/ShopDecorationApp/GetNavigationBarSetting': {
    summary: 'The school’s navigation bar, without what is switched off on this platform',
    access: 'guest',
    sharedByGuests: true,
    response: z.array(navigationItemSchema),
    aliases: ['GET /api/consumer-oc/ShopDecorationApp/GetNavigationBarList'],
  },
  'GET /api/consumer-oc/ShopDecorationApp/GetPersonalCenterSetup': {
    summary: 'The menu of the “my” tab, in groups',
    access: 'guest',
    response: z.array(z.array(menuEntrySchema)),
  },
});
