import { z } from 'zod';
import { id, pageOf, pageQuery, requiredText, text, version } from './common';
import { MAX_RICH_TEXT_LENGTH } from './courses-staff';
import { defineCalls } from './define';
import { accessSchema } from './entitlements';
import {
  productCardSchema,
  productStateSchema,
  productTypeSchema,
  validitySchema,
} from './products';
import { productFieldsSchema } from './products-staff';
import { wareQuerySchema } from './wares';

/** What a school teaches besides single courses and papers. They are published and joined alike. */
export const offeringTypeSchema = productTypeSchema.extract([
  'series',
  'column',
  'camp',
  'service',
  'short',
  'article',
  'collection',
]);
export type OfferingType = z.infer<typeof offeringTypeSchema>;

/** What the page of any offering shows. */
export const offeringSchema = productCardSchema.extend({
  ...validitySchema.shape,
  intro: z.string().describe('Sanitised HTML.'),
  access: accessSchema,
  closedReason: z.string().nullable().describe('Why it takes no newcomers. Null while it does.'),
});
export type Offering = z.infer<typeof offeringSchema>;

export const offeringListQuery = z.object({
  subjectId: id.optional().describe('Includes every subject beneath it.'),
  ...pageQuery,
});

export const offeringFieldsSchema = productFieldsSchema.extend({
  intro: text(MAX_RICH_TEXT_LENGTH),
});
export type OfferingFields = z.infer<typeof offeringFieldsSchema>;

/** What staff read back. Each type adds its own fields. */
export const offeringRecordSchema = offeringFieldsSchema.extend({
  id,
  version,
  state: productStateSchema,
  password: z.string().nullable(),
  intro: z.string(),
});
export type OfferingRecord = z.infer<typeof offeringRecordSchema>;

const offeringRowSchema = productCardSchema.extend({ state: productStateSchema });
export type OfferingRow = z.infer<typeof offeringRowSchema>;

const params = z.object({ id });
const access = 'courses.all';

export const offeringsCalls = defineCalls({
  'POST /api/consumer-pc/Study/JoinOffering': {
    summary: 'Join a free series, column, camp or service; joining again changes nothing',
    access: 'learner',
    body: params,
    response: accessSchema,
  },
  'POST /api/consumer-pc/Study/CheckOfferingPassword': {
    summary: 'Unlock one with its password',
    access: 'learner',
    body: z.object({ id, password: requiredText(64) }),
    response: accessSchema,
  },
  'GET /api/consumer-pc/Study/MyOfferings': {
    summary: 'The series, columns, camps, services and single lessons that I may use, newest first',
    access: 'learner',
    query: z.object(pageQuery),
    response: pageOf(productCardSchema),
  },
  'GET /api/admin/offerings': {
    summary: 'The offerings of one type in any state, the newest first',
    access,
    query: wareQuerySchema.extend({ type: offeringTypeSchema }),
    response: pageOf(offeringRowSchema),
  },
  'POST /api/admin/offerings/{id}/publish': {
    summary: 'Show an offering to learners',
    access,
    audit: '发布教学内容',
    params,
  },
  'POST /api/admin/offerings/{id}/take-down': {
    summary: 'Close one to newcomers. Its holders keep it',
    access,
    audit: '下架教学内容',
    params,
  },
  'DELETE /api/admin/offerings/{id}': {
    summary: 'Delete one that was never published or granted',
    access,
    audit: '删除教学内容草稿',
    params,
  },
});
