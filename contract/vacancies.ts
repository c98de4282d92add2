import { z } from 'zod';
import {
  approvalSchema,
  cityName,
  isSalaryInOrder,
  refusalSchema,
  SALARY_ORDER,
  salaryFields,
  vettingFields,
  vettingState,
} from './career-terms';
import { id, instant, pageOf, pageQuery, queryFlag, queryInt, requiredText, text } from './common';
import { companySchema } from './companies';
import { defineCalls } from './define';
import { occupationName } from './occupations';
import { productCardSchema } from './products';

export const VACANCY_DESCRIPTION_LENGTH = 2000;

const requirement = text(60).describe('An option of its dictionary. Empty asks for none.');

const vacancyFormSchema = z
  .object({
    title: requiredText(30),
    position: occupationName,
    city: cityName,
    address: text(100),
    ...salaryFields,
    headcount: z.int('请填写整数').min(1, '请填写招聘人数').max(999),
    education: requirement,
    experience: requirement,
    certificateType: requirement,
    description: requiredText(VACANCY_DESCRIPTION_LENGTH),
  })
  .refine(isSalaryInOrder, SALARY_ORDER);
export type VacancyForm = z.infer<typeof vacancyFormSchema>;

export const vacancySchema = vacancyFormSchema.safeExtend({
  id,
  ...vettingFields,
  company: companySchema,
  isUp: z.boolean(),
  requirements: z.array(z.string()).describe('Experience, education and certificate, in words.'),
  updatedAt: instant,
});
export type Vacancy = z.infer<typeof vacancySchema>;

const detailsSchema = vacancySchema.safeExtend({
  recruiterId: id,
  recruiterName: z.string(),
  isOpen: z.boolean(),
});
export type VacancyDetails = z.infer<typeof detailsSchema>;

const searchSchema = z.object({
  keyword: text(50).optional(),
  companyId: id.optional(),
  city: text(20).optional(),
  position: text(30).optional(),
  industry: text(30).optional(),
  education: text(60).optional(),
  experience: text(60).optional(),
  salaryYuan: queryInt.min(0).optional().describe('The job’s range must reach it.'),
  ...pageQuery,
});
export type VacancySearch = z.infer<typeof searchSchema>;

export const preparationSchema = z.object({
  position: occupationName,
  productIds: z.array(id).max(10),
});

const preparationRowSchema = preparationSchema.extend({ titles: z.array(z.string()) });
export type Preparation = z.infer<typeof preparationRowSchema>;

const params = z.object({ id });
const paged = z.object(pageQuery);
const open = { access: 'guest', feature: 'careers' } as const;
const mine = { access: 'learner', feature: 'careers' } as const;
const access = 'careers.manage';

/** The jobs that companies offer. One is open while it is up, and it and its company are approved. */
export const vacanciesCalls = defineCalls({
  'GET /api/consumer-uc/JobRecruitment/SearchJobList': {
    summary: 'Open jobs, the newest first',
    ...open,
    query: searchSchema,
    response: pageOf(vacancySchema),
  },
  'GET /api/consumer-uc/JobRecruitment/GetJobCityList': {
    summary: 'The cities with open jobs, those with the most first',
    ...open,
    response: z.array(z.string()),
  },
  'GET /api/consumer-uc/JobRecruitment/GetJobInfo': {
    summary: 'An approved job, even one that is down, or any of my company’s',
    ...open,
    query: params,
    response: detailsSchema,
  },
  'GET /api/consumer-uc/User/ListOfAvailableJobs': {
    summary: 'Open jobs that fit my wishes and certificates, the best first, each with why',
    ...mine,
    query: paged,
    response: pageOf(vacancySchema.safeExtend({ reason: z.string() })),
  },
  'POST /api/consumer-uc/JobRecruitment/AddBrowseInfo': {
    summary: 'Note that I have looked at a job',
    ...mine,
    body: params,
  },
  'GET /api/consumer-uc/JobRecruitment/GetBrowseInfoList': {
    summary: 'The open jobs that I have looked at, the latest first',
    ...mine,
    query: paged,
    response: pageOf(vacancySchema),
  },
  'GET /api/consumer-oc/PostGood/GetList': {
    summary: 'The courses that prepare for a job',
    ...open,
    query: params,
    response: z.array(productCardSchema),
  },
  'GET /api/consumer-oc/PostGood/Get': {
    summary: 'The positions that a course prepares for, and how many open jobs each has',
    ...open,
    sharedByGuests: true,
    query: z.object({ productId: id }),
    response: z.array(z.object({ position: z.string(), jobCount: z.int() })),
  },
  'GET /api/consumer-uc/JobRecruitment/company-job': {
    summary: 'My company’s jobs, in any state',
    ...mine,
    query: paged,
    response: pageOf(vacancySchema),
  },
  'POST /api/consumer-uc/JobRecruitment/CucCreateJob': {
    summary: 'Add a job of my approved company, for the school to review',
    ...mine,
    idempotent: true,
    body: vacancyFormSchema,
    response: params,
  },
  'PUT /api/consumer-uc/JobRecruitment/CucUpdateJob': {
    summary: 'Change a job. Any change is reviewed again',
    ...mine,
    body: vacancyFormSchema.safeExtend({ id }),
    aliases: ['PATCH /api/consumer-uc/JobRecruitment/CucUpdateJob'],
  },
  'PUT /api/consumer-uc/JobRecruitment/UpDownShelves': {
    summary: 'Put a job up, or take it down',
    ...mine,
    query: params.extend({ UpOrDownShelves: queryFlag }),
  },
  'DELETE /api/consumer-uc/JobRecruitment/CucDeleteJobStation': {
    summary: 'Delete a job. Its applications stay',
    ...mine,
    query: params,
  },
  'GET /api/admin/vacancies': {
    summary: 'Jobs, those that wait first',
    access,
    query: paged.extend({ state: vettingState.optional(), keyword: text(100).optional() }),
    response: pageOf(vacancySchema),
  },
  'POST /api/admin/vacancies/{id}/approve': {
    summary: 'Approve a job, and tell its company',
    access,
    audit: '通过职位审核',
    params,
    body: approvalSchema,
  },
  'POST /api/admin/vacancies/{id}/reject': {
    summary: 'Refuse a job, or withdraw its approval',
    access,
    audit: '驳回或下架职位',
    params,
    body: refusalSchema,
  },
  'GET /api/admin/position-courses': {
    summary: 'The positions that have courses to prepare for them',
    access,
    query: paged,
    response: pageOf(preparationRowSchema),
  },
  'PUT /api/admin/position-courses': {
    summary: 'Set a position’s courses. None removes it from the list',
    access,
    audit: '设置职位的对口课程',
    body: preparationSchema,
  },
});
