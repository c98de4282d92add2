import { eq } from 'drizzle-orm';
import { db, now } from '@server/runtime/context';
import { foundRow, onlyRow } from '@server/runtime/database/queries';
import { defineEvent } from '@server/runtime/jobs/define';
import { richTextToPlain, sanitizeRichText } from '@server/runtime/rich-text';
import { announcements } from './tables';

const SUMMARY_LENGTH = 100;

export const announcementChanged = defineEvent<{ announcementId: string }>('announcement.changed');

export interface AnnouncementDraft {
  title: string;
  html: string;
  isPinned?: boolean;
}

export async function createAnnouncement(draft: AnnouncementDraft): Promise<{ id: string }> {
  const html = sanitizeRichText(draft.html);
  const summary = Array.from(richTextToPlain(html)).slice(0, SUMMARY_LENGTH).join('');
  return onlyRow(
    await db()
      .insert(announcements)
      .values({ ...draft, html, summary })
      .returning({ id: announcements.id }),
  );
}

export function publishAnnouncement(id: string, publishedAt: Date = now()): Promise<void> {
  return setPublishedAt(id, publishedAt);
}

export function takeDownAnnouncement(id: string): Promise<void> {
  return setPublishedAt(id, null);
}

async function setPublishedAt(id: string, publishedAt: Date | null): Promise<void> {
  foundRow(
    await db()
      .update(announcements)
      .set({ publishedAt })
      .where(eq(announcements.id, id))
      .returning({ id: announcements.id }),
    '公告不存在',
  );
  announcementChanged.publish({ announcementId: id });
}
