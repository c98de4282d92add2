import { z } from 'zod';
import { day, id, instant, pageOf, pageQuery } from './common';
import { defineCalls } from './define';

export const entitlementSourceSchema = z.enum([
  'free',
  'order',
  'password',
  'gift',
  'code',
  'staff',
]);
export type EntitlementSource = z.infer<typeof entitlementSourceSchema>;

/** Where one person stands with one product, all their entitlements taken together. */
export const accessSchema = z.object({
  state: z.enum(['none', 'active', 'expired']),
  expiresAt: instant.nullable().describe('When it ends or ended. Null if it never does.'),
});
export type ProductAccess = z.infer<typeof accessSchema>;

const holder = z.object({ userId: id, productId: id });

export const entitlementsCalls = defineCalls({
  'GET /api/admin/entitlements': {
    summary: 'Entitlements, newest first, with those that have ended',
    access: 'entitlements.manage',
    query: holder.partial().extend(pageQuery),
    response: pageOf(
      holder.extend({
        id,
        source: entitlementSourceSchema,
        grantedById: id.nullable(),
        createdAt: instant,
        expiresAt: instant.nullable(),
        revokedAt: instant.nullable(),
      }),
    ),
  },
  'POST /api/admin/entitlements/grant': {
    summary: 'Give a learner a product, or change the last day of an earlier staff grant',
    access: 'entitlements.manage',
    audit: '开通课程',
    idempotent: true,
    body: holder.extend({
      lastDay: day
        .nullable()
        .optional()
        .describe('Null never ends. Left out, the product’s own validity applies.'),
    }),
    response: accessSchema,
  },
  'POST /api/admin/entitlements/revoke': {
    summary: 'Take a product back from a learner',
    access: 'entitlements.manage',
    audit: '收回课程',
    body: holder.extend({
      source: entitlementSourceSchema.optional().describe('Left out, every source is revoked.'),
    }),
    response: accessSchema,
  },
});
