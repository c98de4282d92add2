import { z } from 'zod';
import { day, fen, id } from './common';
import { defineCalls } from './define';
import { jumpSchema } from './links';

export const productTypeSchema = z.enum([
  'course',
  'paper',
  'goods',
  'membership',
  'gift-pack',
  'coin-pack',
  'series',
  'column',
  'camp',
  'lesson',
  'short',
  'service',
  'article',
  'collection',
]);
export type ProductType = z.infer<typeof productTypeSchema>;

export const PRODUCT_TYPE_NAMES: Record<ProductType, string> = {
  course: '课程',
  paper: '试卷',
  goods: '实物',
  membership: '会员',
  'gift-pack': '礼包',
  'coin-pack': '充值',
  series: '系列课',
  column: '专栏',
  camp: '训练营',
  lesson: '单节课',
  short: '短知识',
  service: '服务',
  article: '图文',
  collection: '知识合集',
};

export const productStateSchema = z.enum(['draft', 'published', 'taken-down']);
export type ProductState = z.infer<typeof productStateSchema>;

export const productSortSchema = z.enum(['default', 'newest', 'popular', 'cheapest', 'dearest']);
export type ProductSort = z.infer<typeof productSortSchema>;

export const priceFilterSchema = z.enum(['free', 'paid']);
export type PriceFilter = z.infer<typeof priceFilterSchema>;

/** How long access lasts. At most one is set; with neither, it never ends. */
export const validitySchema = z.object({
  validDays: z.number().int().nullable().describe('Counted from the grant.'),
  validUntil: day.nullable().describe('The last day, in the school’s time zone.'),
});
export type Validity = z.infer<typeof validitySchema>;

export const tagSchema = z.object({ id, name: z.string() });
export type Tag = z.infer<typeof tagSchema>;

/** What any list shows of any product. */
export const productCardSchema = z.object({
  id,
  type: productTypeSchema,
  objectType: z.number().int().describe('With the id, the jump that opens the product’s page.'),
  title: z.string(),
  summary: z.string(),
  coverId: id.nullable(),
  subjectId: id.nullable(),
  tags: z.array(tagSchema),
  byline: z.string().describe('Who teaches or wrote it; may be empty.'),
  extent: z.string().describe('How much it holds, such as 12 课时; may be empty.'),
  priceFen: fen,
  originalPriceFen: fen.nullable().describe('Only when it is above the price.'),
  hasPassword: z.boolean(),
  learnerCount: z.number().int(),
  isOwned: z.boolean().describe('Whether the caller may use it now.'),
  progressPercent: z.number().int().nullable().describe('The caller’s, once owned.'),
});
export type ProductCard = z.infer<typeof productCardSchema>;

export const productsCalls = defineCalls({
  'GET /api/ProductCenter/Product/GetJump': {
    summary: 'The jump to a product’s own page, for object type 4',
    access: 'guest',
    query: z.object({ id }),
    response: jumpSchema,
  },
  'GET /api/ProductCenter/Tag/GetListAsync': {
    summary: 'The tags that published products carry',
    access: 'guest',
    sharedByGuests: true,
    query: z.object({ type: productTypeSchema.optional(), subjectId: id.optional() }),
    response: z.array(tagSchema),
  },
});
