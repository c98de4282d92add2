import { z } from 'zod';
import {
  approvalSchema,
  cityName,
  optionValue,
  refusalSchema,
  vettingFields,
  vettingState,
} from './career-terms';
import { contactPhone, id, instant, pageOf, pageQuery, requiredText, text } from './common';
import { defineCalls } from './define';
import { occupationName } from './occupations';
import { isTaxNumber } from './tax-number';

export const COMPANY_LIMITS = { tags: 8, tagLength: 10, intro: 1000 } as const;

const publicFields = {
  name: requiredText(50),
  logoId: id.nullable(),
  industry: occupationName,
  size: optionValue('企业规模'),
  city: cityName,
  address: requiredText(100),
  intro: text(COMPANY_LIMITS.intro),
  tags: z.array(requiredText(COMPANY_LIMITS.tagLength)).max(COMPANY_LIMITS.tags),
};

const companyFormSchema = z.object({
  ...publicFields,
  creditCode: text(18).toUpperCase().refine(isTaxNumber, '统一社会信用代码不正确，请对照营业执照'),
  licenceId: z.guid('请上传营业执照'),
  contactName: requiredText(20),
  contactPhone: contactPhone.refine((phone) => phone !== '', '请填写联系电话'),
});
export type CompanyForm = z.infer<typeof companyFormSchema>;

export const companySchema = z.object({ id, ...publicFields, sizeName: z.string() });
export type Company = z.infer<typeof companySchema>;

const ownCompanySchema = companyFormSchema.extend({
  ...companySchema.shape,
  ...vettingFields,
  licenceUrl: z.string(),
  createdAt: instant,
});
export type OwnCompany = z.infer<typeof ownCompanySchema>;

const permissionSchema = z.enum([
  'company.create',
  'company.edit',
  'job.manage',
  'resume.view',
  'fair.join',
]);
export type RecruiterPermission = z.infer<typeof permissionSchema>;

const params = z.object({ id });
const mine = { access: 'learner', feature: 'careers' } as const;
const access = 'careers.manage';

/** An account has at most one company. */
export const companiesCalls = defineCalls({
  'POST /api/consumer-oc/Recruit/CreateCompany': {
    summary: 'Register my company, for the school to review',
    ...mine,
    idempotent: true,
    body: companyFormSchema,
    response: params,
  },
  'PUT /api/consumer-oc/Recruit/UpdateCompany': {
    summary: 'Change my company. Any change is reviewed again',
    ...mine,
    query: params,
    body: companyFormSchema,
  },
  'GET /api/consumer-oc/Recruit/GetMyCompany': {
    summary: 'My company, if I have one',
    ...mine,
    response: z.object({ company: ownCompanySchema.nullable() }),
  },
  'GET /api/consumer-uc/User/GetUserPermissionList': {
    summary: 'What I may do as a recruiter, which follows from my company’s review',
    ...mine,
    response: z.array(permissionSchema),
  },
  'GET /api/consumer-oc/Recruit/GetCompanyTagList': {
    summary: 'The benefits that the school suggests as tags',
    access: 'guest',
    feature: 'careers',
    response: z.array(z.string()),
  },
  'GET /api/consumer-uc/JobRecruitment/GetCompanyInfo': {
    summary: 'An approved company',
    access: 'guest',
    feature: 'careers',
    query: params,
    response: companySchema,
  },
  'GET /api/admin/companies': {
    summary: 'Companies, those that wait first',
    access,
    query: z.object({
      state: vettingState.optional(),
      keyword: text(100).optional(),
      ...pageQuery,
    }),
    response: pageOf(ownCompanySchema),
  },
  'POST /api/admin/companies/{id}/approve': {
    summary: 'Approve a company, and tell its owner',
    access,
    audit: '通过企业审核',
    params,
    body: approvalSchema,
  },
  'POST /api/admin/companies/{id}/reject': {
    summary: 'Refuse or suspend a company: its jobs are hidden, and it sees no resume',
    access,
    audit: '驳回或停用企业',
    params,
    body: refusalSchema,
  },
});
