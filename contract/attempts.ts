import { z } from 'zod';
import { id, instant } from './common';
import { defineCalls } from './define';
import { answerKey, QUESTION_LIMITS } from './question-content';

export const ATTEMPT_KINDS = {
  paper: '试卷',
  competition: '模考大赛',
  camp: '训练营',
  chapter: '章节练习',
  type: '题型练习',
  point: '考点练习',
  daily: '每日一练',
  tailored: '智能组卷',
  wrong: '错题重做',
  collected: '收藏练习',
  missed: '易错题',
  review: '今日复习',
  predicted: '押题练习',
} as const;
export type AttemptKind = keyof typeof ATTEMPT_KINDS;
export const attemptKind = z.enum(Object.keys(ATTEMPT_KINDS) as AttemptKind[]);

export const ATTEMPT_LIMITS = { items: 500, essayLength: 10_000, photos: 9 };

export const attemptState = z
  .enum(['open', 'closing', 'marking', 'graded'])
  .describe('`closing`: time is up, and answers made offline may still arrive.');
export type AttemptState = z.infer<typeof attemptState>;

export const keyRule = z.enum(['each-answer', 'after-hand-in', 'after-time', 'never']);
export type KeyRule = z.infer<typeof keyRule>;

export const outcome = z.enum(['right', 'partial', 'wrong', 'blank', 'pending']);
export type Outcome = z.infer<typeof outcome>;

export const marks = z.number().min(0).max(1_000_000).multipleOf(0.01);

export const scoringRulesSchema = z.object({
  multipleCredit: z
    .enum(['none', 'half', 'share', 'per-option', 'fixed'])
    .describe('What a multiple choice earns with too few options, none of them wrong.'),
  multipleCreditMarks: marks.describe('The amount for `per-option` and `fixed`.'),
  blankCredit: z.enum(['none', 'share']).describe('What some right gaps earn.'),
});
export type ScoringRules = z.infer<typeof scoringRulesSchema>;

export const responseSchema = z
  .discriminatedUnion('kind', [
    z.object({ kind: z.literal('choice'), letters: z.string().regex(/^[A-Z]{1,26}$/) }),
    z.object({ kind: z.literal('judge'), isTrue: z.boolean() }),
    z.object({
      kind: z.literal('blanks'),
      texts: z.array(z.string().max(QUESTION_LIMITS.blankLength)).max(QUESTION_LIMITS.blanks),
    }),
    z.object({
      kind: z.literal('essay'),
      text: z.string().max(ATTEMPT_LIMITS.essayLength),
      photoIds: z.array(id).max(ATTEMPT_LIMITS.photos),
    }),
  ])
  .nullable()
  .describe('Letters are those that the learner saw. Null is no answer.');
export type Response = z.infer<typeof responseSchema>;

const position = z.int().min(0).max(ATTEMPT_LIMITS.items);

/** All that a learner has done on one question. The highest (epoch, sequence) wins. */
export const answerSchema = z.object({
  position,
  epoch: z.int32().min(0),
  sequence: z.int32().min(0),
  response: responseSchema,
  isFlagged: z.boolean(),
  isConfirmed: z.boolean().describe('In practice: the learner has asked for the verdict.'),
  spentMs: z.int32().min(0).describe('In total, so far. The longest counts, whatever its stamp.'),
});
export type Answer = z.infer<typeof answerSchema>;

export const shownQuestionSchema = z.object({
  questionId: id,
  type: z.enum(['single', 'multiple', 'judge', 'blank', 'essay']),
  stem: z.string(),
  options: z.array(z.string()),
  blankCount: z.int(),
  passageId: id.nullable().describe('A key of the `passages` that come with it.'),
});
export type ShownQuestion = z.infer<typeof shownQuestionSchema>;

export const shownKeySchema = z.object({
  answer: answerKey,
  explanation: z.string(),
  points: z.array(z.object({ id, name: z.string() })),
});
export type ShownKey = z.infer<typeof shownKeySchema>;

const sheetItemSchema = z.object({
  question: shownQuestionSchema,
  section: z.string(),
  marks,
  answer: answerSchema,
  key: shownKeySchema.nullable().describe('Null while it may not be seen.'),
  result: z
    .object({ outcome, score: marks, comment: z.string() })
    .nullable()
    .describe('Null until marked, and while it would give the key away.'),
});
export type SheetItem = z.infer<typeof sheetItemSchema>;

const standingSchema = z.object({
  state: attemptState,
  epoch: z.int().describe('Above a device’s own once the attempt was resumed on another.'),
  serverTime: instant,
  deadlineAt: instant.nullable(),
  closesAt: instant.nullable().describe('The end of the grace period.'),
});
export type Standing = z.infer<typeof standingSchema>;

export const sheetSchema = standingSchema.extend({
  id,
  kind: attemptKind,
  sourceId: id.nullable(),
  paperId: id.nullable(),
  title: z.string(),
  keyRule,
  scoring: scoringRulesSchema,
  keysAt: instant.nullable().describe('When hidden keys will show, if that is known.'),
  startedAt: instant,
  position: position.describe('Where the learner stopped.'),
  passages: z.record(z.string(), z.string()),
  items: z.array(sheetItemSchema),
});
export type Sheet = z.infer<typeof sheetSchema>;

const syncSchema = z.object({
  attemptId: id,
  answers: z.array(answerSchema).max(ATTEMPT_LIMITS.items),
  position: position.optional(),
});
export type Sync = z.infer<typeof syncSchema>;

const receiptSchema = standingSchema.extend({
  refused: z
    .array(z.object({ position, reason: z.string() }))
    .describe('Answers that will never be taken. Every other one needs no repeating.'),
  gatherMs: z
    .int()
    .optional()
    .describe('From a crowded server: how long to gather the next answers.'),
});
export type Receipt = z.infer<typeof receiptSchema>;

/** What a call that starts or continues an attempt answers. */
export const startedSchema = z.object({ attemptId: id, keyRule });
export type Started = z.infer<typeof startedSchema>;

export const attemptsCalls = defineCalls({
  'POST /api/consumer-pc/TestPaper/ResumeAttempt': {
    summary: 'An attempt of mine, to answer on this device. A change of device raises its epoch',
    access: 'learner',
    body: z.object({ attemptId: id, deviceId: z.string().min(8).max(64) }),
    response: sheetSchema,
  },
  'GET /api/consumer-pc/TestPaper/GetAttempt': {
    summary: 'An attempt of mine, to read',
    access: 'learner',
    query: z.object({ id }),
    response: sheetSchema,
  },
  'POST /api/consumer-pc/TestPaper/SyncAnswers': {
    summary: 'Store answers. Safe to repeat and to reorder',
    access: 'learner',
    urgent: true,
    body: syncSchema,
    response: receiptSchema,
  },
  'POST /api/consumer-pc/TestPaper/Submit': {
    summary: 'Store the last answers and hand in. A repeat changes nothing',
    access: 'learner',
    urgent: true,
    body: syncSchema.extend({
      epoch: z
        .int32()
        .optional()
        .describe('The device’s own. If another has taken over since, the attempt stays open.'),
    }),
    response: receiptSchema,
  },
});
