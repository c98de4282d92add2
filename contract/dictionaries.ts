import { z } from 'zod';
import { queryFlag, requiredText } from './common';
import { defineCalls } from './define';

export const dictionaryCodeSchema = z.enum([
  'ClassType',
  'CircleClass',
  'TopicClass',
  'FeedbackCategory',
  'Education',
  'WorkExperience',
  'CertificateType',
  'CompanySize',
  'CompanyTag',
]);
export type DictionaryCode = z.infer<typeof dictionaryCodeSchema>;

export const DICTIONARIES: Record<DictionaryCode, { title: string; purpose: string }> = {
  ClassType: { title: '班型', purpose: '编辑课程时选择，学员可以按它筛选课程。' },
  CircleClass: { title: '圈子分类', purpose: '学员按它浏览圈子。' },
  TopicClass: { title: '话题分类', purpose: '学员按它浏览话题。' },
  FeedbackCategory: { title: '反馈类型', purpose: '学员提交意见反馈时选择。' },
  Education: { title: '学历', purpose: '用于简历和职位要求。' },
  WorkExperience: { title: '工作年限', purpose: '用于简历和职位要求。' },
  CertificateType: {
    title: '证书类别',
    purpose: '简历上的证书与职位要求的类别相同，就会推荐这个职位。',
  },
  CompanySize: { title: '企业规模', purpose: '企业登记时选择。' },
  CompanyTag: { title: '企业福利', purpose: '企业选标签时的建议，企业也可以自己写。' },
};

export const fieldOptionSchema = z.object({
  value: z.string().describe('What records store. It stays when the label is reworded.'),
  label: z.string(),
  isRetired: z.boolean().optional().describe('It still names old records, but is not offered.'),
});
export type FieldOption = z.infer<typeof fieldOptionSchema>;

const editedOptionSchema = fieldOptionSchema.extend({
  value: requiredText(60).describe('Any unknown value adds an option, which gets its own.'),
  label: z.string().trim().min(1, '请填写每个选项的名称').max(20, '选项的名称最多 20 个字'),
});

export const dictionaryEditSchema = z.object({
  options: z
    .array(editedOptionSchema)
    .max(200)
    .refine(
      (options) => new Set(options.map(({ label }) => label)).size === options.length,
      '选项的名称不能重复',
    ),
  revision: requiredText(60).describe('Of the list that the edit started from.'),
});
export type DictionaryEdit = z.infer<typeof dictionaryEditSchema>;

const params = z.object({ code: dictionaryCodeSchema });

export const dictionariesCalls = defineCalls({
  'GET /api/consumer-pc/Curriculum/GetFieldOptionsByCode': {
    summary: 'The school’s options for one field, in order',
    access: 'guest',
    sharedByGuests: true,
    query: z.object({
      code: dictionaryCodeSchema,
      withRetired: queryFlag
        .default(false)
        .describe('For naming a record’s value, not for choosing one.'),
    }),
    response: z.array(fieldOptionSchema),
  },
  'GET /api/CustomerCenter/Field/by-mapping': {
    summary:
      'The same for a field of a resume, a company or a job, with its retired options marked',
    access: 'guest',
    query: z.object({ ColumnName: dictionaryCodeSchema }),
    response: z.object({ fieldOptions: z.array(fieldOptionSchema) }),
  },
  'GET /api/admin/dictionaries/{code}': {
    summary: 'One dictionary, for editing',
    access: 'settings.manage',
    params,
    response: z.object({ options: z.array(fieldOptionSchema), revision: z.string() }),
  },
  'PUT /api/admin/dictionaries/{code}': {
    summary: 'Add, rename, order and retire a dictionary’s options',
    access: 'settings.manage',
    audit: '修改选项字典',
    params,
    body: dictionaryEditSchema,
  },
});
