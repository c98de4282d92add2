import { z } from 'zod';
import { id, instant, pageOf, pageQuery, requiredText, text, version } from './common';
import { defineCalls } from './define';

const stateSchema = z.enum(['draft', 'scheduled', 'published', 'taken-down']);
export type AnnouncementState = z.infer<typeof stateSchema>;

const rowSchema = z.object({
  id,
  title: z.string(),
  state: stateSchema,
  isPinned: z.boolean(),
  publishedAt: instant.nullable(),
  createdAt: instant,
});
export type AnnouncementRow = z.infer<typeof rowSchema>;

const recordSchema = rowSchema.extend({ html: z.string(), version });
export type AnnouncementRecord = z.infer<typeof recordSchema>;

export const announcementTextSchema = z.object({
  title: requiredText(100),
  html: requiredText(200_000),
});
export const announcementEditSchema = announcementTextSchema.extend({ version });
export type AnnouncementEdit = z.infer<typeof announcementEditSchema>;

export const announcementReleaseSchema = z.object({
  publishAt: instant.nullish().describe('A time ahead. Without one, it appears at once.'),
});

const listQuerySchema = z.object({
  keyword: text(100).optional(),
  state: stateSchema.optional(),
  ...pageQuery,
});
export type AnnouncementQuery = z.infer<typeof listQuerySchema>;

const params = z.object({ id });
const access = 'announcements.manage';

export const announcementsStaffCalls = defineCalls({
  'GET /api/admin/announcements': {
    summary: 'Announcements in any state: pinned ones first, then the newest',
    access,
    query: listQuerySchema,
    response: pageOf(rowSchema),
  },
  'POST /api/admin/announcements': {
    summary: 'Write a draft',
    access,
    audit: '新建公告',
    idempotent: true,
    body: announcementTextSchema,
    response: z.object({ id }),
  },
  'GET /api/admin/announcements/{id}': {
    summary: 'One announcement in any state',
    access,
    params,
    response: recordSchema,
  },
  'PUT /api/admin/announcements/{id}': {
    summary: 'Change an announcement’s title and text',
    access,
    audit: '修改公告',
    params,
    body: announcementEditSchema,
  },
  'PUT /api/admin/announcements/{id}/pin': {
    summary: 'Pin or unpin an announcement',
    access,
    audit: '设置公告置顶',
    params,
    body: z.object({ isPinned: z.boolean() }),
  },
  'POST /api/admin/announcements/{id}/publish': {
    summary: 'Publish an announcement, now or at a set time',
    access,
    audit: '发布公告',
    idempotent: true,
    params,
    body: announcementReleaseSchema,
  },
  'POST /api/admin/announcements/{id}/take-down': {
    summary: 'Hide an announcement from learners, or call off its set time',
    access,
    audit: '撤下公告',
    params,
  },
  'DELETE /api/admin/announcements/{id}': {
    summary: 'Delete a draft that learners never saw',
    access,
    audit: '删除公告草稿',
    params,
  },
});
