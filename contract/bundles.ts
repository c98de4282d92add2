import { z } from 'zod';
import { id, pageOf, version } from './common';
import { defineCalls } from './define';
import { accessSchema } from './entitlements';
import { MAX_COVERED_PRODUCTS } from './memberships';
import {
  offeringFieldsSchema,
  offeringListQuery,
  offeringRecordSchema,
  offeringSchema,
  offeringTypeSchema,
} from './offerings';
import { productCardSchema, type ProductType } from './products';
import { resumePointSchema } from './study';

/** A series is a path through courses. A column gathers courses and papers, and keeps growing. */
export const bundleTypeSchema = offeringTypeSchema.extract(['series', 'column']);
export type BundleType = z.infer<typeof bundleTypeSchema>;

export const BUNDLED_TYPES: Record<BundleType, readonly ProductType[]> = {
  series: ['course'],
  column: ['course', 'paper'],
};

const productIds = z.array(id.toLowerCase()).min(1, '请选择包含的内容').max(MAX_COVERED_PRODUCTS);

export const newBundleSchema = offeringFieldsSchema.extend({ type: bundleTypeSchema, productIds });

export const bundleEditSchema = offeringFieldsSchema.extend({ productIds, version });
export type BundleEdit = z.infer<typeof bundleEditSchema>;

const bundleRecordSchema = offeringRecordSchema.extend({ productIds: z.array(id) });

const seriesSchema = offeringSchema.extend({ products: z.array(productCardSchema) });

const columnSchema = offeringSchema.extend({
  visitorCount: z.int().describe('The people who have opened it while logged in.'),
});
export type SpecialColumn = z.infer<typeof columnSchema>;

const params = z.object({ id });
const access = 'courses.all';

export const bundlesCalls = defineCalls({
  'GET /api/consumer-pc/Curriculum/GetCourseInfoSubjectList': {
    summary: 'Published series',
    access: 'guest',
    query: offeringListQuery,
    response: pageOf(productCardSchema),
  },
  'GET /api/consumer-pc/Curriculum/GetCourseInfoSubjectById': {
    summary: 'A series, with its courses in order',
    access: 'guest',
    query: params,
    response: seriesSchema,
  },
  'GET /api/consumer-pc/Study/series_course_last_learning_course': {
    summary: 'Where I carry on in a series or a column; null while no course is under way',
    access: 'learner',
    query: params,
    response: resumePointSchema.nullable(),
  },
  'GET /api/consumer-pc/SpecialColumn/GetSpecialColumnPageList': {
    summary: 'Published columns',
    access: 'guest',
    query: offeringListQuery,
    response: pageOf(productCardSchema),
  },
  'GET /api/consumer-pc/SpecialColumn/GetSpecialColumnBaseData': {
    summary: 'A column, and whether I hold it',
    access: 'guest',
    query: params,
    response: columnSchema,
  },
  'GET /api/consumer-pc/SpecialColumn/GetSpecialColumnProductData': {
    summary: 'What a column holds, in order',
    access: 'guest',
    query: params,
    response: z.array(productCardSchema),
  },
  'GET /api/consumer-pc/SpecialColumn/RecordSpecialColumnBrowse': {
    summary: 'Count me among a column’s visitors, once',
    access: 'learner',
    query: params,
  },
  'GET /api/consumer-pc/SpecialColumn/RecordSpecialColumnPurchas': {
    summary: 'Join a free column. A priced one is delivered by its order',
    access: 'learner',
    query: params,
    response: accessSchema,
  },
  'POST /api/admin/bundles': {
    summary: 'Add a series or a column, as a draft',
    access,
    audit: '新建系列课或专栏',
    idempotent: true,
    body: newBundleSchema,
    response: params,
  },
  'GET /api/admin/bundles/{id}': {
    summary: 'A series or a column, in any state',
    access,
    params,
    response: bundleRecordSchema,
  },
  'PUT /api/admin/bundles/{id}': {
    summary: 'Change one. Its holders gain what is added, and keep what is removed',
    access,
    audit: '修改系列课或专栏',
    params,
    body: bundleEditSchema,
  },
});
