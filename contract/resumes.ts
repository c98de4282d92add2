import { z } from 'zod';
import { cityName, optionValue } from './career-terms';
import { day, id, instant, pageOf, pageQuery, phone, requiredText, text } from './common';
import { defineCalls } from './define';
import { downloadParams, downloadSchema } from './personal-data';
import {
  projectSchema,
  qualificationSchema,
  schoolingSchema,
  skillSchema,
  wantSchema,
  workSchema,
} from './resume-parts';

export const RESUME_LIMITS = { essay: 1000, attachments: 3, attachmentMegabytes: 10 } as const;

export const AVAILABILITIES = {
  now: '随时到岗',
  month: '一个月内到岗',
  open: '在职，考虑机会',
  studying: '在校，找实习',
  closed: '暂不找工作',
} as const;
export type Availability = keyof typeof AVAILABILITIES;

const essentialsSchema = z.object({
  name: requiredText(20),
  sex: z.literal([0, 1], '请选择性别'),
  birthday: z.iso.date('请选择出生日期'),
  phone,
  city: cityName,
  education: optionValue('学历'),
  experience: optionValue('工作年限'),
});

const basicsSchema = essentialsSchema.extend({
  photoId: id.nullable(),
  email: z.union([z.literal(''), z.email().max(100)], '请填写正确的邮箱'),
  strengths: text(RESUME_LIMITS.essay),
  remarks: text(RESUME_LIMITS.essay),
  availability: z.enum(Object.keys(AVAILABILITIES) as Availability[]),
});
export type ResumeBasics = z.infer<typeof basicsSchema>;

const firstResumeSchema = essentialsSchema.extend({
  want: wantSchema,
  isVisible: z.boolean().default(false),
  referrerId: id.optional(),
  agentId: id.optional(),
  rpId: id.optional().describe('The recommended plan that led here.'),
});
export type FirstResume = z.infer<typeof firstResumeSchema>;

const resumeEditSchema = basicsSchema
  .extend({
    isVisible: z.boolean().describe('To every approved company, and not only those applied to.'),
    shownCertificateIds: z.array(id).max(20),
  })
  .partial();
export type ResumeEdit = z.infer<typeof resumeEditSchema>;

const awardSchema = z.object({
  id,
  number: z.string(),
  title: z.string(),
  holderName: z.string(),
  issuedOn: day,
});
export type Award = z.infer<typeof awardSchema>;

/** All that a reader is shown, with its dictionaries' words, so that a copy stands by itself. */
export const resumeContentSchema = basicsSchema.extend({
  educationName: z.string(),
  experienceName: z.string(),
  wants: z.array(wantSchema.safeExtend({ id })),
  works: z.array(workSchema.safeExtend({ id })),
  projects: z.array(projectSchema.safeExtend({ id })),
  schoolings: z.array(schoolingSchema.safeExtend({ id, educationName: z.string() })),
  skills: z.array(skillSchema.extend({ id })),
  qualifications: z.array(qualificationSchema.extend({ id, typeName: z.string() })),
  awards: z.array(awardSchema).describe('Certificates of this school, which it vouches for.'),
});
export type ResumeContent = z.infer<typeof resumeContentSchema>;

const attachmentSchema = z.object({
  id,
  name: z.string(),
  format: z.enum(['pdf', 'doc', 'docx']),
  sizeBytes: z.int(),
});
export type Attachment = z.infer<typeof attachmentSchema>;

export const resumeSchema = resumeContentSchema.extend({
  age: z.int(),
  photoUrls: z.record(id, z.string()).describe('A signed address for each `photoId`.'),
  attachments: z.array(attachmentSchema),
});
export type Resume = z.infer<typeof resumeSchema>;

const ownResumeSchema = resumeSchema.extend({
  isVisible: z.boolean(),
  completeness: z.int().describe('Out of 100.'),
  missing: z.array(z.string()).describe('What would raise it, the weightiest first.'),
  earnedAwards: z.array(awardSchema).describe('Every certificate that could be shown.'),
});
export type OwnResume = z.infer<typeof ownResumeSchema>;

const namedCompanySchema = z.object({ id, name: z.string() });

const referralSchema = z.object({
  userId: id,
  name: z.string(),
  phone: z.string().nullable(),
  referrerName: z.string().nullable(),
  agentName: z.string().nullable(),
  createdAt: instant,
});
export type Referral = z.infer<typeof referralSchema>;

const params = z.object({ id });
const paged = z.object(pageQuery);
const mine = { access: 'learner', feature: 'careers' } as const;

export const resumesCalls = defineCalls({
  'GET /api/consumer-uc/Talent/GetTalent': {
    summary: 'My resume, if I have one',
    ...mine,
    response: z.object({ resume: ownResumeSchema.nullable() }),
  },
  'POST /api/consumer-uc/Talent/CreateTalent': {
    summary: 'Make my resume from the essentials and one wish, and record who referred me',
    ...mine,
    idempotent: true,
    body: firstResumeSchema,
  },
  'POST /api/consumer-uc/Talent/UpdateTalent': {
    summary: 'Change some of my resume’s basic fields',
    ...mine,
    body: resumeEditSchema,
  },
  'POST /api/consumer-uc/Talent/ExportTalent': {
    summary: 'A short-lived address of my resume as a PDF',
    ...mine,
    response: downloadSchema,
  },
  'GET /api/Res/resume/{tenantId}/{userId}/{loginId}/{expires}/{signature}/{name}': {
    summary: 'The PDF behind an address from ExportTalent',
    access: 'public',
    params: downloadParams,
    produces: 'application/pdf',
  },
  'POST /api/consumer-uc/Talent/UploadAttachment': {
    summary: 'Attach a PDF or Word file, sent as the whole request body',
    ...mine,
    consumes: 'application/octet-stream',
    query: z.object({ name: requiredText(100) }),
    response: params,
  },
  'DELETE /api/consumer-uc/Talent/DeleteAttachment': {
    summary: 'Delete an attachment of mine, also from what I have applied to',
    ...mine,
    query: params,
  },
  'GET /api/consumer-uc/Talent/GetHiddenCompanyList': {
    summary: 'The companies that I hide from',
    ...mine,
    query: paged,
    response: pageOf(namedCompanySchema),
  },
  'PUT /api/consumer-uc/Talent/HideFromCompany': {
    summary: 'Hide my resume and my applications from a company, or stop',
    ...mine,
    body: params.extend({ isHidden: z.boolean() }),
  },
  'GET /api/consumer-uc/Talent/GetViewerList': {
    summary: 'The companies that have read my resume, the latest first',
    ...mine,
    query: paged,
    response: pageOf(namedCompanySchema.extend({ viewedAt: instant })),
  },
  'GET /api/admin/resume-referrals': {
    summary: 'Who has made a resume, and who referred them. It shows nothing of the resume',
    access: 'careers.manage',
    query: paged.extend({ keyword: text(100).optional() }),
    response: pageOf(referralSchema),
  },
});
