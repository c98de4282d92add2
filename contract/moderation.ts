import { z } from 'zod';
import { bulkResultSchema, selectedIds } from './bulk';
import { id, instant, pageOf, pageQuery, requiredText, text } from './common';
import { defineCalls } from './define';

export const MAX_WORD_LENGTH = 50;
export const MAX_WORDS_AT_ONCE = 1000;

const stateSchema = z.enum(['waiting', 'approved', 'rejected', 'superseded']);
export type ReviewState = z.infer<typeof stateSchema>;

const reviewSchema = z.object({
  id,
  kindLabel: z.string(),
  authorId: id,
  authorName: z.string(),
  text: z.string(),
  imageIds: z.array(id),
  state: stateSchema,
  cause: z.string().describe('Why it had to wait'),
  rejectionReason: z.string().nullable(),
  reviewerName: z.string().nullable().describe('Null when a platform’s check decided'),
  createdAt: instant,
  decidedAt: instant.nullable(),
});
export type Review = z.infer<typeof reviewSchema>;

const reviewQuerySchema = z.object({
  state: stateSchema.default('waiting'),
  keyword: text(100).optional(),
  ...pageQuery,
});
export type ReviewQuery = z.infer<typeof reviewQuerySchema>;

export const rejectionSchema = z.object({ reason: requiredText(100) });

const actionSchema = z.enum(['reject', 'review']);
export type WordAction = z.infer<typeof actionSchema>;

export const WORD_ACTIONS: Record<WordAction, string> = { reject: '禁止发布', review: '人工审核' };

const wordSchema = z.object({ id, word: z.string(), action: actionSchema, createdAt: instant });
export type ListedWord = z.infer<typeof wordSchema>;

const wordQuerySchema = z.object({
  action: actionSchema.optional(),
  keyword: text(100).optional(),
  ...pageQuery,
});
export type WordQuery = z.infer<typeof wordQuerySchema>;

export const newWordsSchema = z.object({
  lines: requiredText(100_000).describe('One word on each line'),
  action: actionSchema,
});
export type NewWords = z.infer<typeof newWordsSchema>;

const access = 'moderation.manage';
const selection = z.object({ ids: selectedIds });

export const moderationCalls = defineCalls({
  'GET /api/admin/moderation/reviews': {
    summary: 'Content that waits, oldest first, or that once waited, latest decision first',
    access,
    query: reviewQuerySchema,
    response: pageOf(reviewSchema),
  },
  'POST /api/admin/moderation/reviews/approve': {
    summary: 'Publish waiting content. Whatever no longer waits is skipped',
    access,
    audit: '通过内容审核',
    idempotent: true,
    body: selection,
    response: bulkResultSchema,
  },
  'POST /api/admin/moderation/reviews/reject': {
    summary: 'Reject waiting content and tell its authors why. Whatever no longer waits is skipped',
    access,
    audit: '驳回待审内容',
    idempotent: true,
    body: selection.extend(rejectionSchema.shape),
    response: bulkResultSchema,
  },
  'GET /api/admin/moderation/words': {
    summary: 'The school’s word list, newest first',
    access,
    query: wordQuerySchema,
    response: pageOf(wordSchema),
  },
  'POST /api/admin/moderation/words': {
    summary: 'Add words to the list. One that is already there takes the new action',
    access,
    audit: '添加敏感词',
    idempotent: true,
    body: newWordsSchema,
    response: z.object({ addedCount: z.number().int(), knownCount: z.number().int() }),
  },
  'PUT /api/admin/moderation/words/{id}': {
    summary: 'Change what a word does to content that holds it',
    access,
    audit: '修改敏感词',
    params: z.object({ id }),
    body: z.object({ action: actionSchema }),
  },
  'POST /api/admin/moderation/words/delete': {
    summary: 'Take words off the list',
    access,
    audit: '删除敏感词',
    body: selection,
    response: bulkResultSchema,
  },
});
