import { z } from 'zod';
import { attemptState, marks, startedSchema } from './attempts';
import { id, instant, pageOf, pageQuery } from './common';
import { defineCalls } from './define';
import { essayMarker } from './papers';
import { productCardSchema } from './products';
import { distributionSchema, placingSchema, pointResultSchema, rankEntrySchema } from './results';

export const windowStatusSchema = z
  .enum(['upcoming', 'open', 'ended'])
  .describe('A window includes its start and excludes its end.');
export type WindowStatus = z.infer<typeof windowStatusSchema>;

const windowSchema = z.object({ startsAt: instant, endsAt: instant, status: windowStatusSchema });
export type TimeWindow = z.infer<typeof windowSchema>;

const competitionCardSchema = windowSchema.extend({
  id,
  title: z.string(),
  summary: z.string(),
  roundCount: z.int(),
  entrantCount: z.int(),
  isJoined: z.boolean(),
});
export type CompetitionCard = z.infer<typeof competitionCardSchema>;

const competitionSchema = competitionCardSchema.extend({
  html: z.string(),
  stages: z.array(z.object({ id, name: z.string(), status: windowStatusSchema })),
  reminderLeadMinutes: z.int(),
  canQuit: z.boolean(),
});
export type Competition = z.infer<typeof competitionSchema>;

const roundSchema = windowSchema.extend({
  id,
  competitionId: id,
  name: z.string(),
  questionCount: z.int(),
  fullMarks: marks,
  durationMinutes: z.int().nullable().describe('Null when only the window limits it.'),
  sitterCount: z.int(),
  resultsAt: instant.describe('The end of the grace period. Extra time can put results off.'),
  hasResults: z.boolean(),
  changesInMs: z.number().nullable().describe('Until it opens, ends or is due to have results.'),
  groups: z.array(z.object({ id, name: z.string(), memberCount: z.int() })),
  myGroupId: id.nullable(),
  myAttempt: z.object({ id, state: attemptState }).nullable(),
});
export type Round = z.infer<typeof roundSchema>;

const reportSchema = z.object({
  competitionTitle: z.string(),
  isListed: z.boolean().describe('False once the competition is taken down.'),
  round: roundSchema,
  state: attemptState,
  essayMarker,
  itemCount: z.int(),
  answeredCount: z.int(),
  durationMs: z.int().nullable(),
  result: z
    .object({
      score: marks,
      fullMarks: marks,
      rightCount: z.int(),
      overall: placingSchema.nullable().describe('Null while a teacher has essays to mark.'),
      inGroup: placingSchema.nullable(),
      distribution: distributionSchema,
      points: z.array(pointResultSchema).describe('Weakest first.'),
    })
    .nullable()
    .describe('Null until the round has results, since a score hints at the keys.'),
});
export type CompetitionReport = z.infer<typeof reportSchema>;

const listQuerySchema = z.object({ status: windowStatusSchema.optional(), ...pageQuery });
export type CompetitionListQuery = z.infer<typeof listQuerySchema>;

const rankQuerySchema = z.object({ nodeId: id, groupId: id.optional(), ...pageQuery });
export type RankQuery = z.infer<typeof rankQuerySchema>;

const roundRankingSchema = pageOf(rankEntrySchema).extend({ mine: placingSchema.nullable() });
export type RoundRanking = z.infer<typeof roundRankingSchema>;

/** The specification calls a round a node. */
export const competitionsCalls = defineCalls({
  'GET /api/consumer-pc/DryRunCompetition/GetPageList': {
    summary: 'Published competitions: those under way, those to come, then those that are over',
    access: 'guest',
    query: listQuerySchema,
    response: pageOf(competitionCardSchema),
  },
  'GET /api/consumer-pc/DryRunCompetition/Get': {
    summary: 'A competition with its stages',
    access: 'guest',
    query: z.object({ id }),
    response: competitionSchema,
  },
  'GET /api/consumer-pc/DryRunCompetition/GetDryRunCompetitionNodeListByStageId': {
    summary: 'A stage’s rounds in order of time, with my part in each',
    access: 'guest',
    query: z.object({ stageId: id }),
    response: z.array(roundSchema),
  },
  'GET /api/consumer-pc/DryRunCompetition/GetDryRunCompetitionCourseListByStageId': {
    summary: 'The courses that go with a stage',
    access: 'guest',
    query: z.object({ stageId: id }),
    response: z.array(productCardSchema),
  },
  'GET /api/consumer-pc/DryRunCompetition/GetGroupBaseInfoByNodeId': {
    summary: 'A round with its groups, and mine among them',
    access: 'learner',
    query: z.object({ nodeId: id }),
    response: roundSchema,
  },
  'POST /api/consumer-pc/DryRunCompetition/JoinDryRunCompetition': {
    summary: 'Sign up, and perhaps choose my group for one round. A repeat changes nothing',
    access: 'learner',
    body: z.object({ id, groupId: id.optional() }),
  },
  'POST /api/consumer-pc/DryRunCompetition/QuitDryRunCompetition': {
    summary: 'Take back a sign-up, with its reminders, before sitting any round',
    access: 'learner',
    body: z.object({ id }),
  },
  'POST /api/consumer-pc/DryRunCompetition/DryRunCompetitionJoinAnswerRecord': {
    summary: 'Start my one attempt at a round, or continue it',
    access: 'learner',
    body: z.object({ nodeId: id }),
    response: startedSchema,
  },
  'GET /api/consumer-pc/DryRunCompetition/GetDryRunCompetitionRank': {
    summary: 'A round’s ranking, overall or of one group, once it has results',
    access: 'learner',
    query: rankQuerySchema,
    response: roundRankingSchema,
  },
  'GET /api/consumer-pc/DryRunCompetition/GetAnswerReport': {
    summary: 'How an attempt of mine at a round went',
    access: 'learner',
    query: z.object({ id }),
    response: reportSchema,
  },
});
