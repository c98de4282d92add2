import { z } from 'zod';
import { id, instant, pageOf, pageQuery, queryInt, text, version } from './common';
import { defineCalls } from './define';
import { designContentSchema, designRoleSchema, sceneSchema, sketchSchema } from './designs';
import { pageContentSchema } from './page-components';

export const MAX_PAGES = 200;

const designStateSchema = z.enum(['draft', 'published', 'taken-down']);
export type DesignState = z.infer<typeof designStateSchema>;

const designSummarySchema = z.object({
  id,
  name: z.string(),
  isHome: z.boolean(),
  state: designStateSchema,
  liveNumber: z.number().int().nullable().describe('The edition that learners see.'),
  hasUnpublishedChanges: z.boolean().describe('The draft differs from the live edition.'),
  updatedAt: instant,
  version,
});
export type DesignSummary = z.infer<typeof designSummarySchema>;

const designSchema = designSummarySchema.extend({ draft: designContentSchema });
export type Design = z.infer<typeof designSchema>;

const editionSchema = z.object({
  number: z.number().int(),
  publishedAt: instant,
  publisherName: z.string().nullable().describe('Null for what a school starts with.'),
});
export type Edition = z.infer<typeof editionSchema>;

export const newPageSchema = z.object({
  name: pageContentSchema.shape.name,
  copyOfId: id.optional(),
});
export const pageNameSchema = z.object({ name: pageContentSchema.shape.name, version });
export const draftEditSchema = z.object({ draft: designContentSchema, version });

const access = 'decoration.manage';
const params = z.object({ id });
const editionParams = z.object({ id, number: queryInt.min(1) });

export const decorationStaffCalls = defineCalls({
  'GET /api/admin/pages': {
    summary: 'Home, then the self-built pages, newest first',
    access,
    query: z.object({
      keyword: text(100).optional(),
      state: designStateSchema.optional(),
      ...pageQuery,
    }),
    response: pageOf(designSummarySchema),
  },
  'GET /api/admin/pages/options': {
    summary: 'Every page that a jump can lead to',
    access: 'staff',
    response: z.array(designSummarySchema.pick({ id: true, name: true, state: true })),
  },
  'POST /api/admin/pages': {
    summary: 'Start a page, empty or from another’s draft',
    access,
    audit: '新建页面',
    idempotent: true,
    body: newPageSchema,
    response: z.object({ id }),
  },
  'PUT /api/admin/pages/{id}/name': {
    summary: 'Rename a page’s draft',
    access,
    audit: '重命名页面',
    params,
    body: pageNameSchema,
  },
  'POST /api/admin/pages/{id}/make-home': {
    summary: 'Make a published page the home page. The former one becomes a self-built page',
    access,
    audit: '设为首页',
    params,
  },
  'POST /api/admin/pages/{id}/take-down': {
    summary: 'Stop showing a self-built page',
    access,
    audit: '下线页面',
    params,
  },
  'DELETE /api/admin/pages/{id}': {
    summary: 'Delete a page that learners cannot see, with its editions',
    access,
    audit: '删除页面',
    params,
  },
  'GET /api/admin/designs/{id}': {
    summary: 'A page, the navigation bar or the menu, with its draft',
    access,
    params: z.object({ id: z.union([id, designRoleSchema], '页面不存在') }),
    response: designSchema,
  },
  'PUT /api/admin/designs/{id}': {
    summary: 'Save a draft',
    access,
    audit: '保存装修草稿',
    params,
    body: draftEditSchema,
    response: designSchema,
  },
  'POST /api/admin/designs/{id}/publish': {
    summary: 'Save a draft and show it to learners as the next edition',
    access,
    audit: '发布装修',
    idempotent: true,
    params,
    body: draftEditSchema,
    response: designSchema,
  },
  'GET /api/admin/designs/{id}/editions': {
    summary: 'What has been published, newest first',
    access,
    params,
    query: z.object(pageQuery),
    response: pageOf(editionSchema),
  },
  'GET /api/admin/designs/{id}/editions/{number}': {
    summary: 'What an edition holds',
    access,
    params: editionParams,
    response: designContentSchema,
  },
  'POST /api/admin/designs/{id}/editions/{number}/restore': {
    summary: 'Show an edition to learners again. The draft and later editions are kept',
    access,
    audit: '回滚装修',
    params: editionParams,
  },
  'POST /api/admin/designs/preview': {
    summary: 'What the app would show for unsaved work. Nothing is stored',
    access,
    audit: false,
    body: sketchSchema,
    response: sceneSchema,
  },
});
