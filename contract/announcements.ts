import { z } from 'zod';
import { id, instant, pageOf, pageQuery } from './common';
import { defineCalls } from './define';

export const announcementCardSchema = z.object({
  id,
  title: z.string(),
  summary: z.string().describe('The opening of the text, without markup.'),
  isPinned: z.boolean(),
  publishedAt: instant,
});
export type AnnouncementCard = z.infer<typeof announcementCardSchema>;

export const announcementSchema = announcementCardSchema.extend({ html: z.string() });
export type Announcement = z.infer<typeof announcementSchema>;

export const announcementsCalls = defineCalls({
  'GET /api/consumer-oc/Announcement/GetPageList': {
    summary: 'The school’s announcements: pinned ones first, then the newest',
    access: 'guest',
    query: z.object(pageQuery),
    response: pageOf(announcementCardSchema),
  },
  'GET /api/consumer-oc/Announcement/GetById': {
    summary: 'One announcement in full',
    access: 'guest',
    query: z.object({ id }),
    response: announcementSchema,
  },
});
