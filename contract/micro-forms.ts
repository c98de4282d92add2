import { z } from 'zod';
import { byId, campaignFields, creatingCall, editingCall, GROWTH, listingCall } from './campaigns';
import { id, instant, pageOf, pageQuery, requestKey, requiredText, text } from './common';
import { defineCalls } from './define';
import { jumpSchema } from './links';

export const MAX_BLOCKS = 40;

export const QUESTION_KINDS = {
  name: '姓名',
  phone: '手机号',
  text: '单行文字',
  essay: '多行文字',
  number: '数字',
  email: '邮箱',
  day: '日期',
  choice: '单选',
  choices: '多选',
} as const;
export type QuestionKind = keyof typeof QUESTION_KINDS;

export const BLOCK_KINDS = { ...QUESTION_KINDS, words: '说明文字', image: '图片', button: '按钮' };
export type BlockKind = keyof typeof BLOCK_KINDS;

const blockBase = z.object({
  key: requestKey.describe('Chosen at random for a new block. Answers are sent under it.'),
  kind: z.enum(Object.keys(BLOCK_KINDS) as BlockKind[]),
  label: requiredText(200),
  isRequired: z.boolean().default(false),
  options: z.array(requiredText(30)).max(30).default([]),
  imageId: id.nullable().default(null),
});

const blockSchema = blockBase
  .extend({ jump: jumpSchema.nullable().default(null) })
  .refine(({ kind, options }) => !kind.startsWith('choice') || new Set(options).size >= 2, {
    path: ['options'],
    error: '请填写至少两个不同的选项',
  })
  .refine(({ kind, imageId }) => kind !== 'image' || imageId, {
    path: ['imageId'],
    error: '请上传图片',
  })
  .refine(({ kind, jump }) => kind !== 'button' || jump, {
    path: ['jump'],
    error: '请选择按钮打开什么',
  });
export type FormBlock = z.infer<typeof blockSchema>;

export const microFormFields = campaignFields.extend({
  blocks: z
    .array(blockSchema)
    .max(MAX_BLOCKS)
    .refine((blocks) => blocks.some(({ kind }) => kind in QUESTION_KINDS), '请至少添加一个问题')
    .refine(
      (blocks) => new Set(blocks.map(({ key }) => key)).size === blocks.length,
      '各项的编号不能重复',
    ),
  thanks: text(500).default(''),
  contactImageId: id.nullable().default(null),
  followUp: jumpSchema.nullable().default(null),
});
export type MicroFormFields = z.infer<typeof microFormFields>;

const clickSchema = z.object({
  clickEventType: z.literal([1, 2]).describe('1 a product or a page, 2 a link.'),
  eventValue: z.object({
    jumpEventType: z.int().describe('0 a product, 1 a self-built page.'),
    productValue: z.object({ id: z.string(), sourceType: z.int() }).nullable(),
    linkValue: z.string().nullable(),
  }),
});
export type ClickEvent = z.infer<typeof clickSchema>;

const ruleSchema = z.object({ pattern: z.string(), message: z.string(), maxLength: z.int() });
export type AnswerRule = z.infer<typeof ruleSchema>;

export const shownBlockSchema = blockBase.extend({
  click: clickSchema.nullable(),
  rule: ruleSchema.nullable().describe('What the server will ask of a typed answer.'),
});
export type ShownBlock = z.infer<typeof shownBlockSchema>;

const microFormSchema = z.object({
  id,
  title: z.string(),
  blocks: z.array(shownBlockSchema),
  thanks: z.string(),
  contactImageId: id.nullable(),
  followUp: clickSchema.nullable(),
});
export type MicroForm = z.infer<typeof microFormSchema>;

export const filledSchema = byId.extend({
  answers: z.record(requestKey, z.union([text(1000), z.array(text(30)).max(30)])),
  sharerId: id.optional(),
});
export type FilledForm = z.infer<typeof filledSchema>;

const submissionSchema = z.object({
  id,
  name: z.string().nullable().describe('Of the account, if the person was logged in.'),
  answers: z.array(z.object({ key: z.string(), label: z.string(), value: z.string() })),
  createdAt: instant,
});
export type Submission = z.infer<typeof submissionSchema>;

export const microFormsCalls = defineCalls({
  'GET /api/consumer-oc/Form/GetForm': {
    summary: 'A form, with what follows it',
    access: 'guest',
    query: byId,
    response: microFormSchema,
  },
  'POST /api/consumer-oc/Form/SubmitForm': {
    summary: 'Fill in a form. A second time replaces my earlier answers',
    access: 'guest',
    body: filledSchema,
  },
  'GET /api/admin/forms': listingCall(
    'Forms',
    microFormFields.extend({ id, submissionCount: z.int() }),
  ),
  'POST /api/admin/forms': creatingCall('表单', microFormFields),
  'PUT /api/admin/forms/{id}': editingCall('表单', microFormFields),
  'GET /api/admin/forms/{id}/submissions': {
    summary: 'What people have filled in',
    access: GROWTH,
    params: byId,
    query: z.object(pageQuery),
    response: pageOf(submissionSchema),
  },
});
