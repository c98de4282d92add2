import { z } from 'zod';
import { bulkResultSchema, selectedIds } from './bulk';
import { day, id, instant, pageOf, pageQuery, text } from './common';
import { defineCalls } from './define';
import type { ProductType } from './products';

export const entitlementSourceSchema = z.enum([
  'free',
  'order',
  'password',
  'gift',
  'code',
  'membership',
  'bundle',
  'staff',
]);
export type EntitlementSource = z.infer<typeof entitlementSourceSchema>;

export const SOURCE_LABELS: Record<EntitlementSource, string> = {
  staff: '员工开通',
  free: '免费加入',
  password: '课程密码',
  order: '购买',
  gift: '赠送',
  code: '兑换码',
  membership: '会员',
  bundle: '系列课或专栏',
};

/** The products that a person holds by an entitlement. The others are sent, unpacked or spent. */
export const HELD_TYPES: readonly ProductType[] = [
  'course',
  'paper',
  'membership',
  'series',
  'column',
  'camp',
  'service',
  'article',
  'collection',
];

/** Where one person stands with one product, all their entitlements taken together. */
export const accessSchema = z.object({
  state: z.enum(['none', 'active', 'expired']),
  expiresAt: instant.nullable().describe('When it ends or ended. Null if it never does.'),
});
export type ProductAccess = z.infer<typeof accessSchema>;

export const EXPIRING_WITHIN_DAYS = 30;

const entitlementStateSchema = z.enum(['active', 'expiring', 'expired', 'revoked']);
export type EntitlementState = z.infer<typeof entitlementStateSchema>;

const entitlementRowSchema = z.object({
  id,
  userId: id,
  learnerName: z.string(),
  phone: z.string().nullable(),
  productId: id,
  productTitle: z.string(),
  source: entitlementSourceSchema,
  grantedByName: z.string().nullable(),
  state: entitlementStateSchema,
  createdAt: instant,
  lastDay: day.nullable().describe('The last day on which it can be used. Null if it never ends.'),
  revokedAt: instant.nullable(),
});
export type EntitlementRow = z.infer<typeof entitlementRowSchema>;

const entitlementFilterSchema = z
  .object({
    keyword: text(50).describe('A learner’s name, phone or student number.'),
    productId: id,
    source: entitlementSourceSchema,
    state: entitlementStateSchema.describe('`active` includes `expiring`.'),
  })
  .partial();
export type EntitlementFilter = z.infer<typeof entitlementFilterSchema>;

export const chosenProductId = z.guid('请选择课程');

const chosenLastDay = z.iso
  .date('请选择截止日期')
  .refine((lastDay) => lastDay < '2200', '截止日期太远了；不限期请开通为永久有效');

export const grantTermsSchema = z.object({
  productId: chosenProductId,
  lastDay: chosenLastDay
    .nullable()
    .optional()
    .describe('Null never ends. Left out, the product’s own validity applies.'),
});

export const MAX_EXTENSION_DAYS = 3650;

export const extensionSchema = z.discriminatedUnion('by', [
  z.object({ by: z.literal('days'), days: z.int('请输入天数').min(1).max(MAX_EXTENSION_DAYS) }),
  z.object({ by: z.literal('date'), lastDay: chosenLastDay }),
]);
export type Extension = z.infer<typeof extensionSchema>;

export const entitlementsCalls = defineCalls({
  'GET /api/admin/entitlements': {
    summary: 'Entitlements, newest first; those expiring, soonest first',
    access: 'entitlements.manage',
    query: entitlementFilterSchema.extend(pageQuery),
    response: pageOf(entitlementRowSchema),
  },
  'GET /api/admin/learners/{id}/entitlements': {
    summary: 'One learner’s entitlements, with those that have ended',
    access: 'learners.view',
    params: z.object({ id }),
    query: z.object(pageQuery),
    response: pageOf(entitlementRowSchema),
  },
  'POST /api/admin/entitlements/grant': {
    summary: 'Give a learner a product, or change the last day of an earlier staff grant',
    access: 'entitlements.manage',
    audit: '开通课程',
    idempotent: true,
    body: grantTermsSchema.extend({ userId: id }),
    response: accessSchema,
  },
  'POST /api/admin/entitlements/extend': {
    summary: 'Make entitlements last longer; never shortens one',
    access: 'entitlements.manage',
    audit: '课程延期',
    idempotent: true,
    body: z.object({ ids: selectedIds, extension: extensionSchema }),
    response: bulkResultSchema,
  },
  'POST /api/admin/entitlements/revoke': {
    summary: 'Take entitlements back, leaving the holders’ others',
    access: 'entitlements.manage',
    audit: '收回课程',
    body: z.object({ ids: selectedIds }),
    response: bulkResultSchema,
  },
});
