import { z } from 'zod';
import { byId, distinctIds } from './campaigns';
import { text, version } from './common';
import { defineCalls } from './define';
import { offeringFieldsSchema, offeringRecordSchema, offeringSchema } from './offerings';
import { productCardSchema } from './products';

const body = text(200_000).describe('Rich text, for those who may read on. `intro` is for all.');
const articleIds = distinctIds(200);

export const newArticleSchema = offeringFieldsSchema.extend({ body });
export const articleEditSchema = newArticleSchema.extend({ version });
export const newCollectionSchema = offeringFieldsSchema.extend({ articleIds });
export const collectionEditSchema = newCollectionSchema.extend({ version });

const articleSchema = offeringSchema.extend({
  body: z.string().nullable().describe('Null until the caller may read it.'),
  viewCount: z.int(),
  likeCount: z.int(),
  isLiked: z.boolean(),
  collections: z.array(productCardSchema).describe('Those that hold it.'),
});
export type Article = z.infer<typeof articleSchema>;

const access = 'courses.all';

export const articlesCalls = defineCalls({
  'GET /api/consumer-pc/Article/GetArticle': {
    summary: 'An article. Its paid part is sent only to those who hold it or a collection with it',
    access: 'guest',
    query: byId,
    response: articleSchema,
  },
  'GET /api/consumer-pc/Article/GetCollection': {
    summary: 'A knowledge collection with its articles',
    access: 'guest',
    query: byId,
    response: offeringSchema.extend({ articles: z.array(productCardSchema) }),
  },
  'PUT /api/consumer-uc/ExamineeDetail/UpdateNumberOfViews': {
    summary: 'Count me among an article’s readers, once',
    access: 'guest',
    body: byId,
  },
  'POST /api/consumer-pc/Article/Like': {
    summary: 'Like an article, or take that back',
    access: 'learner',
    body: byId.extend({ isLiked: z.boolean() }),
  },
  'POST /api/admin/articles': {
    summary: 'Add an article, as a draft',
    access,
    audit: '新建图文',
    idempotent: true,
    body: newArticleSchema,
    response: byId,
  },
  'GET /api/admin/articles/{id}': {
    summary: 'An article, in any state',
    access,
    params: byId,
    response: offeringRecordSchema.extend({ body: z.string() }),
  },
  'PUT /api/admin/articles/{id}': {
    summary: 'Change an article',
    access,
    audit: '修改图文',
    params: byId,
    body: articleEditSchema,
  },
  'POST /api/admin/collections': {
    summary: 'Add a collection, as a draft',
    access,
    audit: '新建知识合集',
    idempotent: true,
    body: newCollectionSchema,
    response: byId,
  },
  'GET /api/admin/collections/{id}': {
    summary: 'A collection, in any state',
    access,
    params: byId,
    response: offeringRecordSchema.extend({ articleIds }),
  },
  'PUT /api/admin/collections/{id}': {
    summary: 'Change a collection',
    access,
    audit: '修改知识合集',
    params: byId,
    body: collectionEditSchema,
  },
});
