import { z } from 'zod';
import { id, instant, pageOf, pageQuery, requiredText, text, version } from './common';
import { companySchema } from './companies';
import { defineCalls } from './define';
import { vacancySchema } from './vacancies';

export const FAIR_ROLES = { seeker: '求职者', company: '企业' } as const;
export type FairRole = keyof typeof FAIR_ROLES;
const role = z.enum(Object.keys(FAIR_ROLES) as FairRole[]);

export const newFairSchema = z
  .object({
    title: requiredText(50),
    coverId: id.nullable().default(null),
    intro: text(2000).default(''),
    address: requiredText(100),
    startsAt: instant,
    endsAt: instant,
    isPublished: z.boolean(),
  })
  .refine(({ startsAt, endsAt }) => new Date(startsAt) < new Date(endsAt), {
    path: ['endsAt'],
    error: '结束时间须晚于开始时间',
  });
export type FairFields = z.infer<typeof newFairSchema>;

export const fairEditSchema = newFairSchema.safeExtend({ version });

const fairSchema = fairEditSchema.safeExtend({
  id,
  phase: z.enum(['coming', 'running', 'ended']),
  seekerCount: z.int(),
  companyCount: z.int(),
  checkedInCount: z.int(),
  myRole: role.nullable(),
});
export type Fair = z.infer<typeof fairSchema>;

const entrySchema = z.object({
  id,
  role,
  jobIds: z.array(id).max(50).default([]).describe('For a company: the jobs that it brings.'),
  sharerId: id.optional(),
});
export type FairEntry = z.infer<typeof entrySchema>;

const participantSchema = z.object({
  userId: id,
  name: z.string(),
  phone: z.string().nullable(),
  role,
  companyName: z.string().nullable(),
  sharerName: z.string().nullable(),
  code: z.string(),
  checkedInAt: instant.nullable(),
  createdAt: instant,
});
export type Participant = z.infer<typeof participantSchema>;

const params = z.object({ id });
const open = { access: 'guest', feature: 'careers' } as const;
const mine = { access: 'learner', feature: 'careers' } as const;
const access = 'careers.manage';

export const jobFairsCalls = defineCalls({
  'GET /api/consumer-oc/Recruit/GetRecruitPageList': {
    summary: 'Published fairs: those still to end, the soonest first, and then the rest',
    ...open,
    query: z.object(pageQuery),
    response: pageOf(fairSchema),
  },
  'GET /api/consumer-oc/Recruit/GetRecruitInfo': {
    summary: 'A fair, and my part in it',
    ...open,
    query: params,
    response: fairSchema,
  },
  'GET /api/consumer-oc/Recruit/GetRecruitCompanyList': {
    summary: 'Approved companies: those at the fair `id`, or any by name',
    ...open,
    query: z.object({ id: id.optional(), keyword: text(50).optional(), ...pageQuery }),
    response: pageOf(companySchema),
  },
  'GET /api/consumer-oc/Recruit/GetJobStationList': {
    summary: 'A fair’s open jobs',
    ...open,
    query: params.extend(pageQuery),
    response: pageOf(vacancySchema),
  },
  'POST /api/consumer-oc/Recruit/InsertRecruitRecord': {
    summary: 'Register for a fair. A repeat keeps the code, and replaces a company’s jobs',
    ...mine,
    body: entrySchema,
  },
  'GET /api/consumer-oc/Recruit/GetRecruitRecord': {
    summary: 'My entry code, in digits and as a picture',
    ...mine,
    query: params,
    response: z.object({
      code: z.string(),
      qrDataUrl: z.string(),
      isCheckedIn: z.boolean(),
      jobIds: z.array(id),
    }),
  },
  'GET /api/admin/job-fairs': {
    summary: 'Fairs, unpublished ones too',
    access,
    query: z.object(pageQuery),
    response: pageOf(fairSchema),
  },
  'GET /api/admin/job-fairs/{id}': { summary: 'A fair', access, params, response: fairSchema },
  'POST /api/admin/job-fairs': {
    summary: 'Add a fair',
    access,
    audit: '新建招聘会',
    idempotent: true,
    body: newFairSchema,
    response: params,
  },
  'PUT /api/admin/job-fairs/{id}': {
    summary: 'Change a fair. Those registered are told of a new time or place',
    access,
    audit: '修改招聘会',
    params,
    body: fairEditSchema,
  },
  'DELETE /api/admin/job-fairs/{id}': {
    summary: 'Delete a fair that nobody has registered for',
    access,
    audit: '删除招聘会',
    params,
  },
  'GET /api/admin/job-fairs/{id}/participants': {
    summary: 'Who has registered',
    access,
    params,
    query: z.object({ role: role.optional(), keyword: text(100).optional(), ...pageQuery }),
    response: pageOf(participantSchema),
  },
  'POST /api/admin/job-fairs/{id}/check-in': {
    summary: 'Let in whoever holds an entry code',
    access,
    audit: '招聘会签到',
    params,
    body: z.object({ code: requiredText(20) }),
    response: z.object({ name: z.string(), wasCheckedIn: z.boolean() }),
  },
});
