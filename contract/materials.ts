import { z } from 'zod';
import { id, instant, pageOf, pageQuery, requiredText, text, version } from './common';
import { defineCalls } from './define';

/** What both mini-programs can open. */
export const MATERIAL_FORMATS = ['pdf', 'doc', 'docx', 'xls', 'xlsx', 'ppt', 'pptx'] as const;
export const materialFormat = z.enum(MATERIAL_FORMATS);
export type MaterialFormat = z.infer<typeof materialFormat>;

const materialSchema = z.object({
  id,
  title: z.string(),
  description: z.string(),
  subjectName: z.string(),
  format: materialFormat,
  sizeBytes: z.number().int(),
});

export const UNLOCKINGS = {
  open: '登录就能看',
  claim: '领取考生服务后',
  buy: '购买后',
  assist: '好友助力后',
} as const;
export type Unlocking = keyof typeof UNLOCKINGS;

const unlockingSchema = z.object({
  unlocking: z.enum(Object.keys(UNLOCKINGS) as Unlocking[]).optional(),
  productId: id
    .nullable()
    .optional()
    .describe('Holding it unlocks the material, whatever else does.'),
  helpersNeeded: z.int().min(1).max(20).optional(),
  allowsSharingInWechat: z.boolean().optional(),
});

const lockSchema = unlockingSchema.omit({ allowsSharingInWechat: true }).required();
export type MaterialLock = z.infer<typeof lockSchema>;

export const materialCardSchema = materialSchema.extend({
  isMine: z.boolean(),
  lock: lockSchema.nullable().describe('Null when the caller needs only to be logged in.'),
});
export type MaterialCard = z.infer<typeof materialCardSchema>;

const rowSchema = materialSchema.extend({
  ...unlockingSchema.required().shape,
  subjectId: id,
  fileId: id,
  isPublished: z.boolean(),
  keeperCount: z.int().describe('Learners who have added it.'),
  createdAt: instant,
  version,
});
export type MaterialRow = z.infer<typeof rowSchema>;

export const materialDraftSchema = unlockingSchema.extend({
  title: requiredText(100),
  description: text(300),
  subjectId: id,
  fileId: id,
  isPublished: z.boolean(),
});
export type MaterialDraft = z.infer<typeof materialDraftSchema>;
export const materialEditSchema = materialDraftSchema.extend({ version });

const staffQuerySchema = z.object({
  keyword: text(100).optional(),
  subjectId: id.optional(),
  ...pageQuery,
});
export type MaterialQuery = z.infer<typeof staffQuerySchema>;

const addressSchema = z.object({
  url: z.string().describe('Signed, and good for an hour.'),
  fileName: z.string(),
  format: materialFormat,
});
export type MaterialAddress = z.infer<typeof addressSchema>;

const named = z.object({ id });
const access = 'exams.manage';

export const materialsCalls = defineCalls({
  'GET /api/consumer-pc/Materials/GetSchoolMaterials': {
    summary: 'Published materials of a subject and of those above and beneath it, newest first',
    access: 'learner',
    query: z.object({ subjectId: id.optional(), ...pageQuery }),
    response: pageOf(materialCardSchema),
  },
  'GET /api/consumer-pc/Materials/GetMyMaterials': {
    summary: 'The published materials that I added, latest first',
    access: 'learner',
    query: z.object(pageQuery),
    response: pageOf(materialCardSchema),
  },
  'POST /api/consumer-pc/Materials/AddMyMaterial': {
    summary: 'Add a material to mine. A repeat changes nothing',
    access: 'learner',
    body: named,
  },
  'POST /api/consumer-pc/Materials/RemoveMyMaterial': {
    summary: 'Take a material out of mine',
    access: 'learner',
    body: named,
  },
  'POST /api/consumer-pc/Materials/OpenMaterial': {
    summary: 'An address at which to fetch a published material that I have unlocked',
    access: 'learner',
    body: named,
    response: addressSchema,
  },

  'GET /api/admin/materials': {
    summary: 'Study materials, published or not, newest first',
    access,
    query: staffQuerySchema,
    response: pageOf(rowSchema),
  },
  'GET /api/admin/materials/{id}/address': {
    summary: 'An address at which to fetch a material',
    access,
    params: named,
    response: addressSchema,
  },
  'POST /api/admin/materials': {
    summary: 'Make a material of an uploaded document',
    access,
    audit: '新建资料',
    idempotent: true,
    body: materialDraftSchema,
    response: named,
  },
  'PUT /api/admin/materials/{id}': {
    summary: 'Change a material, replace its file or hide it',
    access,
    audit: '修改资料',
    params: named,
    body: materialEditSchema,
  },
  'DELETE /api/admin/materials/{id}': {
    summary: 'Delete a material, also from every learner’s own',
    access,
    audit: '删除资料',
    params: named,
  },
});
