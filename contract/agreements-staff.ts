import { z } from 'zod';
import { agreementTypeSchema } from './agreements';
import { id, instant, pageOf, pageQuery, queryInt, requiredText, version } from './common';
import { defineCalls } from './define';

const publishedVersionSchema = z.object({
  id,
  title: z.string(),
  number: z.number().int().describe('Counts from 1.'),
  changeNote: z.string(),
  isTemplate: z.boolean().describe('The starting text, which staff have not reviewed.'),
  publishedAt: instant,
  acceptedCount: z.number().int(),
});
export type PublishedVersion = z.infer<typeof publishedVersionSchema>;

const agreementStateSchema = z.object({
  type: agreementTypeSchema,
  current: publishedVersionSchema,
  hasDraft: z.boolean(),
  isAskedAtLogin: z.boolean(),
});
export type AgreementState = z.infer<typeof agreementStateSchema>;

export const agreementEditSchema = z.object({
  title: requiredText(60),
  content: requiredText(200_000),
  version,
});
export type AgreementEdit = z.infer<typeof agreementEditSchema>;

const workingCopySchema = agreementStateSchema.extend({
  title: z.string(),
  content: z.string(),
  version,
});
export type AgreementWorkingCopy = z.infer<typeof workingCopySchema>;

export const agreementReleaseSchema = z.object({ changeNote: requiredText(200), version });
export type AgreementRelease = z.infer<typeof agreementReleaseSchema>;

const params = z.object({ type: agreementTypeSchema });

export const agreementsStaffCalls = defineCalls({
  'GET /api/admin/agreements': {
    summary: 'Each agreement’s current version, and whether it has a draft',
    access: 'settings.manage',
    response: z.array(agreementStateSchema),
  },
  'GET /api/admin/agreements/{type}': {
    summary: 'An agreement’s draft, else its current text',
    access: 'settings.manage',
    params,
    response: workingCopySchema,
  },
  'PUT /api/admin/agreements/{type}/draft': {
    summary: 'Save a draft, which learners do not see',
    access: 'settings.manage',
    audit: '保存协议草稿',
    params,
    body: agreementEditSchema,
  },
  'DELETE /api/admin/agreements/{type}/draft': {
    summary: 'Drop the draft',
    access: 'settings.manage',
    audit: '删除协议草稿',
    params,
    query: z.object({ version: queryInt }),
  },
  'POST /api/admin/agreements/{type}/versions': {
    summary: 'Publish the draft, or the reviewed template, as a new version',
    access: 'settings.manage',
    audit: '发布协议',
    idempotent: true,
    params,
    body: agreementReleaseSchema,
  },
  'GET /api/admin/agreements/{type}/versions': {
    summary: 'An agreement’s versions, newest first, with how many accepted each',
    access: 'settings.manage',
    params,
    query: z.object(pageQuery),
    response: pageOf(publishedVersionSchema),
  },
});
