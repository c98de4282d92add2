import { z } from 'zod';
import { calendarDay, id, instant, pageOf, pageQuery, text } from './common';
import { defineCalls } from './define';
import { resumeSchema } from './resumes';

export const ANSWER_NOTE_LENGTH = 200;

const state = z.enum(['sent', 'seen', 'invited', 'declined']);
export type ApplicationState = z.infer<typeof state>;

const talentSchema = z.object({ id, name: z.string(), summary: z.string() });
export type TalentRow = z.infer<typeof talentSchema>;

const applicationSchema = z.object({
  id,
  state,
  note: z.string().describe('What the company wrote with its answer.'),
  jobId: id.nullable().describe('Null once the job is deleted.'),
  jobTitle: z.string(),
  companyName: z.string(),
  applicant: talentSchema,
  createdAt: instant,
});
export type Application = z.infer<typeof applicationSchema>;

const listQuery = z.object({
  state: state.optional(),
  jobId: id.optional(),
  fairId: id.optional(),
  ...pageQuery,
});
export type ApplicationQuery = z.infer<typeof listQuery>;

const tallySchema = z.object({
  applicantCount: z.int(),
  sentCount: z.int(),
  seenCount: z.int().describe('Those invited or declined too.'),
  invitedCount: z.int(),
  declinedCount: z.int(),
});
export type Tally = z.infer<typeof tallySchema>;

const placementQuery = z.object({
  by: z.enum(['company', 'position']).default('company'),
  fairId: id.optional(),
  from: calendarDay.optional(),
  to: calendarDay.optional(),
  ...pageQuery,
});
export type PlacementQuery = z.infer<typeof placementQuery>;

const params = z.object({ id });
const mine = { access: 'learner', feature: 'careers' } as const;

/** Also every call by which a company reads a resume. */
export const applicationsCalls = defineCalls({
  'POST /api/consumer-oc/Recruit/InsertRecruitDeliveryRecord': {
    summary: 'Apply for a job, once, with a copy of my resume as it is now',
    ...mine,
    body: z.object({ jobId: id }),
    response: params,
  },
  'GET /api/consumer-uc/JobRecruitment/GetMyDeliveryList': {
    summary: 'My applications, the newest first',
    ...mine,
    query: listQuery,
    response: pageOf(applicationSchema),
  },
  'GET /api/consumer-uc/JobRecruitment/GetDeliveryRecordList': {
    summary: 'The applications to my approved company, the newest first',
    ...mine,
    query: listQuery,
    response: pageOf(applicationSchema),
  },
  'GET /api/consumer-uc/Talent/GetTalentByDeliveryId': {
    summary:
      'An application to my company, with the resume as it was sent. Its owner sees that I looked',
    ...mine,
    query: params,
    response: z.object({ application: applicationSchema, resume: resumeSchema }),
  },
  'POST /api/consumer-uc/JobRecruitment/DeliveryBrowse': {
    summary: 'Mark an application as seen, and tell its sender',
    ...mine,
    body: params,
  },
  'POST /api/consumer-uc/JobRecruitment/AnswerDelivery': {
    summary: 'Invite or decline an applicant, and tell them',
    ...mine,
    body: params.extend({
      state: z.enum(['invited', 'declined']),
      note: text(ANSWER_NOTE_LENGTH).default(''),
    }),
  },
  'GET /api/consumer-uc/Talent/GetVisibleTalentList': {
    summary: 'The people who show their resumes to my approved company',
    ...mine,
    query: z.object({
      keyword: text(30).optional().describe('In a wish’s position or city.'),
      ...pageQuery,
    }),
    response: pageOf(talentSchema),
  },
  'GET /api/consumer-uc/Talent/GetTalentById': {
    summary: 'The resume of one of them. Its owner sees that I looked',
    ...mine,
    query: params,
    response: resumeSchema,
  },
  'GET /api/consumer-uc/Talent/GetAttachmentUrl': {
    summary:
      'A short-lived address of an attachment: mine, or on a resume that my company may read',
    ...mine,
    query: params,
    response: z.object({ url: z.string() }),
  },
  'GET /api/admin/placements': {
    summary: 'Applications by company or by position, and in all',
    access: 'careers.manage',
    query: placementQuery,
    response: pageOf(tallySchema.extend({ name: z.string() })).extend({ all: tallySchema }),
  },
});
