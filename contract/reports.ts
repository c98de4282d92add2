import { z } from 'zod';
import { id, instant, pageOf, pageQuery, requiredText, text } from './common';
import { defineCalls } from './define';

export const REPORTED_KINDS = {
  post: '动态',
  comment: '评论',
  message: '消息',
  person: '用户',
} as const;
export type ReportedKind = keyof typeof REPORTED_KINDS;

export const REPORT_REASONS = {
  spam: '广告或引流',
  abuse: '辱骂或骚扰',
  cheating: '代考、泄题或诈骗',
  illegal: '违法或色情',
  infringement: '侵权或泄露隐私',
  other: '其他',
} as const;
export type ReportReason = keyof typeof REPORT_REASONS;

export const REPORT_STATES = { waiting: '待处理', upheld: '已处理', dismissed: '未违规' } as const;
export type ReportState = keyof typeof REPORT_STATES;

export const REPORT_LIMITS = { length: 200, photos: 3 } as const;
export const MAX_MUTE_DAYS = 3650;

const kind = z.enum(Object.keys(REPORTED_KINDS) as ReportedKind[]);
const reason = z.enum(Object.keys(REPORT_REASONS) as ReportReason[], '请选择举报原因');
const state = z.enum(Object.keys(REPORT_STATES) as ReportState[]);

const newReportSchema = z.object({
  id,
  kind: kind.default('post'),
  reason,
  details: text(REPORT_LIMITS.length).default(''),
  photoIds: z.array(id).max(REPORT_LIMITS.photos).default([]),
});
export type NewReport = z.infer<typeof newReportSchema>;

const reportSchema = z.object({
  id,
  kind,
  reason,
  state,
  details: z.string(),
  evidenceUrls: z.array(z.string()),
  reporterName: z.string(),
  accusedId: id,
  accusedName: z.string(),
  quotedText: z.string().describe('As it was when it was reported.'),
  quotedImageIds: z.array(id),
  createdAt: instant,
});
export type Report = z.infer<typeof reportSchema>;

const muteDays = z.int().min(0).max(MAX_MUTE_DAYS);

export const upholdingSchema = z.object({ reason: requiredText(100), muteDays });
export type Upholding = z.infer<typeof upholdingSchema>;

export const newMuteSchema = z.object({ reason: requiredText(100), muteDays: muteDays.min(1) });

const muteSchema = z.object({ userId: id, name: z.string(), reason: z.string(), endsAt: instant });
export type Mute = z.infer<typeof muteSchema>;

const params = z.object({ id });
const access = 'moderation.manage';

export const reportsCalls = defineCalls({
  'POST /api/consumer-uc/PcCampusApp/CampusDynamicComplaint': {
    summary: 'Report a post, a comment, a message or a person. A repeat while it waits counts once',
    access: 'learner',
    body: newReportSchema,
  },
  'GET /api/admin/reports': {
    summary: 'Reports; those that wait, the oldest first',
    access,
    query: z.object({ state: state.default('waiting'), ...pageQuery }),
    response: pageOf(reportSchema),
  },
  'POST /api/admin/reports/{id}/uphold': {
    summary: 'Remove what was reported, perhaps mute its author, and settle every report of it',
    access,
    audit: '处理举报',
    params,
    body: upholdingSchema,
  },
  'POST /api/admin/reports/{id}/dismiss': {
    summary: 'Find no fault, and tell who reported it',
    access,
    audit: '驳回举报',
    params,
  },
  'GET /api/admin/mutes': {
    summary: 'Who is muted now',
    access,
    query: z.object(pageQuery),
    response: pageOf(muteSchema),
  },
  'PUT /api/admin/mutes/{id}': {
    summary: 'Keep a person from posting, commenting and chatting, and tell them why',
    access,
    audit: '禁言',
    params,
    body: newMuteSchema,
  },
  'DELETE /api/admin/mutes/{id}': {
    summary: 'Let them speak again',
    access,
    audit: '解除禁言',
    params,
  },
});
