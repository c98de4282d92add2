import { z } from 'zod';
import { attemptKind, attemptState, keyRule, marks, outcome } from './attempts';
import { id, instant, pageOf, pageQuery, webAddress } from './common';
import { defineCalls } from './define';
import { essayMarker } from './papers';
import { productCardSchema } from './products';

const personSchema = z.object({
  name: z.string(),
  avatarId: id.nullable(),
  sex: z.int().nullable(),
});

export const rankEntrySchema = personSchema.extend({
  id: id.describe('Of the ranked attempt.'),
  place: z.int().describe('Equal scores in the same second share one.'),
  score: marks.describe('Without marks that the person gave themselves.'),
  durationMs: z.int(),
  isMine: z.boolean(),
});
export type RankEntry = z.infer<typeof rankEntrySchema>;

export const placingSchema = rankEntrySchema.extend({
  total: z.int().describe('Of the people ranked.'),
  beatenPercent: z.int().nullable().describe('Of the others. Null when there are none.'),
});
export type Placing = z.infer<typeof placingSchema>;

export const scoreBandSchema = z.object({ from: marks, to: marks, count: z.int() });
export type ScoreBand = z.infer<typeof scoreBandSchema>;

export const distributionSchema = z.object({
  count: z.int(),
  average: marks.nullable(),
  highest: marks.nullable(),
  lowest: marks.nullable(),
  bands: z.array(scoreBandSchema),
});
export type Distribution = z.infer<typeof distributionSchema>;

const paperStandingSchema = z.object({
  mine: placingSchema.nullable().describe('Of my first attempt.'),
  distribution: distributionSchema,
});
export type PaperStanding = z.infer<typeof paperStandingSchema>;

/** How a section, a type or a knowledge point went. */
const partSchema = z.object({
  name: z.string(),
  count: z.int(),
  rightCount: z.int(),
  score: marks,
  fullMarks: marks,
});
export type PartResult = z.infer<typeof partSchema>;

export const pointResultSchema = partSchema.extend({
  id,
  hasPage: z.boolean().describe('False in a closed bank.'),
});
export type PointResult = z.infer<typeof pointResultSchema>;

export const attemptSummarySchema = z.object({
  id,
  kind: attemptKind,
  sourceId: id.nullable(),
  paperId: id.nullable(),
  title: z.string(),
  keyRule,
  state: attemptState,
  startedAt: instant,
  durationMs: z.int().nullable(),
  itemCount: z.int(),
  answeredCount: z.int(),
  fullMarks: marks,
  score: marks.nullable().describe('Null until handed in, and while it would give a key away.'),
  rightCount: z.int().nullable().describe('Null until handed in, and while any key is hidden.'),
});
export type AttemptSummary = z.infer<typeof attemptSummarySchema>;

const cardItemSchema = z.object({
  position: z.int(),
  part: z.string().describe('Its section, or else its type.'),
  isAnswered: z.boolean(),
  outcome: outcome.nullable().describe('Null while it would give the key away.'),
});

const reportSchema = attemptSummarySchema.extend({
  closesAt: instant.nullable(),
  keysAt: instant.nullable().describe('When hidden keys will show, if that is known.'),
  hiddenCount: z.int().describe('Questions whose keys may not be seen now.'),
  passMarks: marks.nullable(),
  essays: z.object({
    count: z.int(),
    pendingCount: z.int(),
    marker: essayMarker,
    canMarkMyself: z.boolean(),
  }),
  ranking: paperStandingSchema.nullable().describe('Null without a public ranking.'),
  items: z.array(cardItemSchema),
  parts: z.array(partSchema),
  points: z.array(pointResultSchema).describe('Weakest first.'),
  courses: z.array(productCardSchema),
});
export type AttemptReport = z.infer<typeof reportSchema>;

const scoreCardSchema = personSchema.extend({
  title: z.string(),
  paperId: id.nullable().describe('The paper that a visitor may sit in turn.'),
  score: marks,
  fullMarks: marks,
  isSelfMarked: z.boolean(),
  itemCount: z.int(),
  durationMs: z.int(),
  handedInAt: instant,
  placing: placingSchema.pick({ place: true, total: true, beatenPercent: true }).nullable(),
  isMine: z.boolean(),
});
export type ScoreCard = z.infer<typeof scoreCardSchema>;

const historyQuerySchema = z.object({
  type: z.enum(['exam', 'practice']).optional(),
  progress: z.enum(['unfinished', 'finished']).optional(),
  ...pageQuery,
});
export type HistoryQuery = z.infer<typeof historyQuerySchema>;

export const resultsCalls = defineCalls({
  'GET /api/consumer-pc/TestPaper/GetAttemptReport': {
    summary: 'How an attempt of mine went, as far as its keys may be seen',
    access: 'learner',
    query: z.object({ id }),
    response: reportSchema,
  },
  'GET /api/consumer-pc/TestPaper/GetAttemptHistory': {
    summary: 'My attempts, the latest first',
    access: 'learner',
    query: historyQuerySchema,
    response: pageOf(attemptSummarySchema),
  },
  'GET /api/consumer-pc/TestPaper/GetPaperRanking': {
    summary: 'A paper’s first attempts, by score and then time',
    access: 'learner',
    query: z.object({ paperId: id, ...pageQuery }),
    response: pageOf(rankEntrySchema),
  },
  'GET /api/consumer-pc/TestPaper/GetMyPaperPlace': {
    summary: 'My place in a paper’s ranking, and the ranking’s figures',
    access: 'learner',
    query: z.object({ paperId: id }),
    response: z.object({
      title: z.string(),
      ranking: paperStandingSchema.nullable().describe('Null when it is not public.'),
    }),
  },
  'POST /api/consumer-pc/TestPaper/ShareScoreCard': {
    summary: 'Open an attempt’s score to whoever has the card’s id. A repeat gives the same card',
    access: 'learner',
    body: z.object({ attemptId: id }),
    response: z.object({ id }),
  },
  'POST /api/consumer-pc/TestPaper/WithdrawScoreCard': {
    summary: 'Make a card of mine, and every link to it, stop working',
    access: 'learner',
    body: z.object({ id }),
  },
  'GET /api/consumer-pc/TestPaper/GetScoreCard': {
    summary: 'A shared score, without any answer',
    access: 'guest',
    query: z.object({ id }),
    response: scoreCardSchema,
  },
  'GET /api/consumer-pc/TestPaper/GetScoreCardCode': {
    summary: 'A code for my platform that opens a card of mine',
    access: 'learner',
    query: z.object({
      id,
      origin: webAddress
        .optional()
        .describe('Where the caller reaches the server. Used only while the school has no address'),
    }),
    response: z.object({ image: z.string().describe('A data URL') }),
  },
});
