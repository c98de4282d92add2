import { z } from 'zod';
import { cityName, isSalaryInOrder, optionValue, SALARY_ORDER, salaryFields } from './career-terms';
import { id, requiredText, text } from './common';
import { defineCalls } from './define';
import { occupationName } from './occupations';

export const PART_LIMITS = { each: 10, description: 1000, industries: 3 } as const;

const month = z.string().regex(/^(19[5-9]\d|20\d\d)-(0[1-9]|1[0-2])$/, '请选择年月');
const description = text(PART_LIMITS.description);

const span = { startMonth: month, endMonth: month.nullable().describe('Null while it lasts.') };
export interface MonthSpan {
  startMonth: string;
  endMonth: string | null;
}
const isInOrder = ({ startMonth, endMonth }: MonthSpan): boolean =>
  endMonth === null || startMonth <= endMonth;
const MONTH_ORDER = { path: ['endMonth'], error: '结束时间不能早于开始时间' };

export const SKILL_LEVELS = { 1: '了解', 2: '掌握', 3: '熟练', 4: '精通' } as const;

export const wantSchema = z
  .object({
    position: occupationName,
    industries: z.array(occupationName).max(PART_LIMITS.industries),
    city: cityName,
    ...salaryFields,
  })
  .refine(isSalaryInOrder, SALARY_ORDER);

export const workSchema = z
  .object({ company: requiredText(50), title: requiredText(30), ...span, description })
  .refine(isInOrder, MONTH_ORDER);

export const projectSchema = z
  .object({ name: requiredText(50), role: requiredText(30), ...span, description })
  .refine(isInOrder, MONTH_ORDER);

export const schoolingSchema = z
  .object({ school: requiredText(50), major: text(30), education: optionValue('学历'), ...span })
  .refine(isInOrder, MONTH_ORDER);

export const skillSchema = z.object({
  name: requiredText(30),
  level: z.literal([1, 2, 3, 4], '请选择熟练程度'),
});

export const qualificationSchema = z.object({
  type: optionValue('证书类别'),
  name: requiredText(50),
  obtainedMonth: month,
  photoId: id.nullable(),
});

const mine = { access: 'learner', feature: 'careers' } as const;

const creating = <Body extends z.ZodType>(noun: string, body: Body) =>
  ({
    summary: `Add ${noun} to my resume`,
    ...mine,
    idempotent: true,
    body,
    response: z.object({ id }),
  }) as const;

const updating = <Body extends z.ZodType>(noun: string, body: Body) =>
  ({ summary: `Change ${noun} on my resume`, ...mine, body }) as const;

const deleting = (noun: string) =>
  ({ summary: `Take ${noun} off my resume`, ...mine, query: z.object({ id }) }) as const;

export const resumePartsCalls = defineCalls({
  'POST /api/consumer-uc/Talent/CreateJobWant': creating('a wish', wantSchema),
  'POST /api/consumer-uc/Talent/UpdateJobWant': updating('a wish', wantSchema.safeExtend({ id })),
  'DELETE /api/consumer-uc/Talent/DeleteJobWant': deleting('a wish'),
  'POST /api/consumer-uc/Talent/CreateJobExperience': creating('a job held', workSchema),
  'POST /api/consumer-uc/Talent/UpdateJobExperience': updating(
    'a job held',
    workSchema.safeExtend({ id }),
  ),
  'DELETE /api/consumer-uc/Talent/DeleteJobExperience': deleting('a job held'),
  'POST /api/consumer-uc/Talent/CreateProjectExperience': creating('a project', projectSchema),
  'POST /api/consumer-uc/Talent/UpdateProjectExperience': updating(
    'a project',
    projectSchema.safeExtend({ id }),
  ),
  'DELETE /api/consumer-uc/Talent/DeleteProjectExperience': deleting('a project'),
  'POST /api/consumer-uc/Talent/CreateEducationalExperience': creating('a school', schoolingSchema),
  'POST /api/consumer-uc/Talent/UpdateEducationalExperience': updating(
    'a school',
    schoolingSchema.safeExtend({ id }),
  ),
  'DELETE /api/consumer-uc/Talent/DeleteEducationalExperience': deleting('a school'),
  'POST /api/consumer-uc/Talent/CreateVocationalSkill': creating('a skill', skillSchema),
  'POST /api/consumer-uc/Talent/UpdateVocationalSkill': updating(
    'a skill',
    skillSchema.extend({ id }),
  ),
  'DELETE /api/consumer-uc/Talent/DeleteVocationalSkill': deleting('a skill'),
  'POST /api/consumer-uc/Talent/CreateCertificate': creating('a certificate', qualificationSchema),
  'POST /api/consumer-uc/Talent/UpdateCertificate': updating(
    'a certificate',
    qualificationSchema.extend({ id }),
  ),
  'DELETE /api/consumer-uc/Talent/DeleteCertificate': deleting('a certificate'),
});

export type Want = z.infer<typeof wantSchema>;
export type Work = z.infer<typeof workSchema>;
export type Project = z.infer<typeof projectSchema>;
export type Schooling = z.infer<typeof schoolingSchema>;
export type Skill = z.infer<typeof skillSchema>;
export type Qualification = z.infer<typeof qualificationSchema>;
