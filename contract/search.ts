import { z } from 'zod';
import { id, pageOf, pageQuery, requiredText } from './common';
import { defineCalls } from './define';
import { jumpSchema } from './links';
import { productCardSchema } from './products';

const keyword = z
  .string('请输入要搜索的内容')
  .trim()
  .min(1, '请输入要搜索的内容')
  .max(50, '搜索内容不能超过 50 个字');

const textRunSchema = z.object({ text: z.string(), isMatch: z.boolean() });
export type TextRun = z.infer<typeof textRunSchema>;

const searchHitSchema = z.object({
  id,
  title: z.array(textRunSchema),
  excerpt: z.array(textRunSchema).describe('The passage that matches best.'),
  jump: jumpSchema,
  product: productCardSchema.nullable().describe('When the record is a product.'),
});
export type SearchHit = z.infer<typeof searchHitSchema>;

const searchGroupSchema = pageOf(searchHitSchema).extend({ kind: z.string(), label: z.string() });
export type SearchGroup = z.infer<typeof searchGroupSchema>;

export const MAX_HOT_WORDS = 20;

export const hotWordsSchema = z.object({
  words: z.array(requiredText(20)).max(MAX_HOT_WORDS),
  revision: requiredText(60).describe('Of the list that an edit starts from.'),
});

export const searchCalls = defineCalls({
  'GET /api/consumer-pc/Curriculum/SearchDataInfo': {
    summary: 'The best few results of each kind that has any',
    access: 'guest',
    query: z.object({ keyword }),
    response: z.array(searchGroupSchema),
  },
  'GET /api/consumer-pc/Curriculum/SearchDataPageList': {
    summary: 'All the results of one kind',
    access: 'guest',
    query: z.object({ keyword, kind: requiredText(40), ...pageQuery }),
    response: pageOf(searchHitSchema),
  },
  'GET /api/consumer-oc/SearchWord/GetSearchWordList': {
    summary: 'The words that the school suggests',
    access: 'guest',
    response: z.array(z.string()),
  },
  'GET /api/consumer-oc/SearchWord/GetSearchKeyWordHistoryList': {
    summary: 'My last ten searches, latest first',
    access: 'learner',
    query: z.object({ userId: id.optional() }),
    response: z.array(z.string()),
  },
  'POST /api/consumer-oc/SearchWord/CreateSearchKeyWord': {
    summary: 'Put a search at the front of my history',
    access: 'learner',
    body: z.object({ keyword, userId: id.optional() }),
  },
  'POST /api/consumer-oc/SearchWord/CleanSearchKeyWord': {
    summary: 'Clear my history',
    access: 'learner',
  },
  'GET /api/admin/hot-words': {
    summary: 'The hot words, for editing',
    access: 'decoration.manage',
    response: hotWordsSchema,
  },
  'PUT /api/admin/hot-words': {
    summary: 'Replace the hot words',
    access: 'decoration.manage',
    audit: '修改搜索热词',
    body: hotWordsSchema,
  },
});
