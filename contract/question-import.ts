import { z } from 'zod';
import { id, instant, pageOf, pageQuery, queryInt, requiredText, version } from './common';
import { defineCalls } from './define';
import { questionContentSchema } from './question-content';

/** An import that nobody has touched for this long is discarded unsaved. */
export const REVIEW_DAYS = 30;

export const IMPORT_STATES = {
  reading: '正在识别',
  review: '待核对',
  saving: '正在保存',
  saved: '已导入',
  undone: '已撤销',
} as const;
export type ImportState = keyof typeof IMPORT_STATES;

/** `conflict` asks the same as another question, but has a different key. */
const draftStatus = z.enum(['fault', 'conflict', 'doubt', 'ready', 'duplicate', 'leftOut']);
export type DraftStatus = z.infer<typeof draftStatus>;

/** While a draft has one of these, its import cannot be saved. */
export const PROBLEM_STATUSES = ['conflict', 'fault', 'doubt'] as const satisfies DraftStatus[];

const draftFilter = z.enum([...draftStatus.options, 'problems', 'all']);
export type DraftFilter = z.infer<typeof draftFilter>;

const decision = z.enum(['confirm', 'leaveOut', 'include', 'keepDuplicate']);
export type Decision = z.infer<typeof decision>;

const importSchema = z.object({
  id,
  createdAt: instant,
  fileName: z.string(),
  bankId: id,
  bankName: z.string(),
  state: z.enum(['reading', 'review', 'saving', 'saved', 'undone']),
  savedCount: z.int(),
  keptCount: z
    .int()
    .describe('Questions that an undo left, being edited, imported again or in use since.'),
});
export type QuestionImport = z.infer<typeof importSchema>;

const importDetailSchema = importSchema.extend({
  foundCount: z.int().describe('0 until the file has been parsed.'),
  counts: z.record(draftStatus, z.int()),
  problems: z.array(z.object({ where: z.string(), message: z.string() })),
  failure: z.string().describe('Why the last attempt to save came back to review.'),
});
export type ImportDetail = z.infer<typeof importDetailSchema>;

const draftSchema = z.object({
  id,
  version,
  where: z.string(),
  sourceHtml: z.string(),
  content: questionContentSchema,
  status: draftStatus,
  faults: z.array(z.string()),
  doubts: z.array(z.string()),
  duplicateNote: z.string(),
});
export type Draft = z.infer<typeof draftSchema>;

const access = 'questions.manage';
const params = z.object({ id });

export const questionImportCalls = defineCalls({
  'GET /api/admin/question-imports': {
    summary: 'List imports of questions, newest first',
    access,
    query: z.object(pageQuery),
    response: pageOf(importSchema),
  },
  'PUT /api/admin/question-imports/{id}': {
    summary:
      'Read a file of questions for review. The body is the file, followed by the file of answers ' +
      'if there is one. The client chooses the id, so that it can watch the progress meanwhile',
    access,
    audit: '上传题目文件',
    consumes: 'application/octet-stream',
    params,
    query: z.object({
      bankId: id,
      chapterId: id.optional(),
      fileName: requiredText(255),
      answersName: requiredText(255).optional(),
      answersBytes: queryInt.min(0).default(0),
    }),
  },
  'GET /api/admin/question-imports/{id}': {
    summary: 'Read an import’s progress, counts and the problems of its file',
    access,
    params,
    response: importDetailSchema,
  },
  'DELETE /api/admin/question-imports/{id}': {
    summary: 'Discard an import that has not been saved',
    access,
    audit: '放弃导入题目',
    params,
  },
  'GET /api/admin/question-imports/{id}/drafts': {
    summary: 'List an import’s questions in file order; among problems, the gravest come first',
    access,
    params,
    query: z.object({ ...pageQuery, filter: draftFilter.default('all') }),
    response: pageOf(draftSchema),
  },
  'POST /api/admin/question-imports/{id}/drafts': {
    summary: 'Add a question that was missed, after another or at the end',
    access,
    audit: false,
    idempotent: true,
    params,
    body: z.object({ content: questionContentSchema, afterId: id.optional() }),
  },
  'PUT /api/admin/question-imports/{id}/drafts/{draftId}': {
    summary: 'Correct a question under review. Its doubts remain until they are confirmed',
    access,
    audit: false,
    params: z.object({ id, draftId: id }),
    body: z.object({ content: questionContentSchema, version }),
  },
  'POST /api/admin/question-imports/{id}/decisions': {
    summary: 'Confirm, leave out or include one question, or all that match a filter',
    access,
    audit: false,
    params,
    body: z.object({
      decision,
      target: z.union([z.object({ draftId: id }), z.object({ filter: draftFilter })]),
    }),
  },
  'POST /api/admin/question-imports/{id}/save': {
    summary: 'Start writing the reviewed questions to the bank; safe to repeat',
    access,
    audit: '导入题目',
    params,
  },
  'POST /api/admin/question-imports/{id}/undo': {
    summary: 'Take an import’s questions out of the bank, except those edited or in use since',
    access,
    audit: '撤销导入题目',
    params,
  },
});
