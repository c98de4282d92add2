import { z } from 'zod';
import { id, instant, pageOf, pageQuery, requiredText, version } from './common';

export const GROWTH = 'growth.manage';

export const byId = z.object({ id });

/** A campaign is switched off and never deleted, since people's records refer to it. */
export const campaignFields = z.object({ title: requiredText(50), isOn: z.boolean(), version });

export const scheduledFields = campaignFields
  .extend({ startsAt: instant, endsAt: instant })
  .refine(({ startsAt, endsAt }) => new Date(startsAt) < new Date(endsAt), {
    path: ['endsAt'],
    error: '结束时间须晚于开始时间',
  });

export const phaseSchema = z.enum(['coming', 'running', 'ended']);
export type Phase = z.infer<typeof phaseSchema>;

/** What a learner is told of any campaign that has a schedule. */
export const scheduledView = z.object({
  id,
  title: z.string(),
  startsAt: instant,
  endsAt: instant,
  phase: phaseSchema,
  serverTime: instant,
});

export const buyerSchema = z.object({
  id,
  name: z.string().describe('Masked.'),
  title: z.string(),
  paidAt: instant,
});
export type Buyer = z.infer<typeof buyerSchema>;

export const distinctIds = (most: number) =>
  z
    .array(id)
    .max(most)
    .refine((ids) => new Set(ids).size === ids.length, '不能重复选择')
    .default([]);

export const listingCall = <Row extends z.ZodType>(summary: string, row: Row) =>
  ({ summary, access: GROWTH, query: z.object(pageQuery), response: pageOf(row) }) as const;

export const creatingCall = <Fields extends z.ZodType>(noun: string, body: Fields) =>
  ({
    summary: 'Add one. Its version is ignored',
    access: GROWTH,
    audit: `新建${noun}`,
    idempotent: true,
    body,
    response: byId,
  }) as const;

export const editingCall = <Fields extends z.ZodType>(noun: string, body: Fields) =>
  ({
    summary: 'Change one, or switch it on or off',
    access: GROWTH,
    audit: `修改${noun}`,
    params: byId,
    body,
  }) as const;
