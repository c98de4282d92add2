import { and, desc, eq, lte, sql, type SQL } from 'drizzle-orm';
import type { Announcement, AnnouncementCard } from '@contract/announcements';
import type { Page, PageRequest } from '@contract/common';
import { db, now } from '@server/runtime/context';
import { foundRow, selectPage } from '@server/runtime/database/queries';
import { announcements } from './tables';

const cardColumns = {
  id: announcements.id,
  title: announcements.title,
  summary: announcements.summary,
  isPinned: announcements.isPinned,
  publishedAt: sql`${announcements.publishedAt}`.mapWith((time: string | Date) =>
    new Date(time).toISOString(),
  ),
};

const NEWEST_FIRST = [desc(announcements.publishedAt), desc(announcements.id)];

/** One that is dated ahead stays hidden until its time. */
export function isAnnouncementVisible(): SQL {
  return lte(announcements.publishedAt, now());
}

export function listAnnouncements(page: PageRequest): Promise<Page<AnnouncementCard>> {
  return selectPage(
    db()
      .select(cardColumns)
      .from(announcements)
      .where(isAnnouncementVisible())
      .orderBy(desc(announcements.isPinned), ...NEWEST_FIRST)
      .$dynamic(),
    page,
  );
}

export async function latestAnnouncements(count: number): Promise<AnnouncementCard[]> {
  return db()
    .select(cardColumns)
    .from(announcements)
    .where(isAnnouncementVisible())
    .orderBy(...NEWEST_FIRST)
    .limit(count);
}

export async function readAnnouncement(id: string): Promise<Announcement> {
  return foundRow(
    await db()
      .select({ ...cardColumns, html: announcements.html })
      .from(announcements)
      .where(and(eq(announcements.id, id), isAnnouncementVisible())),
    '公告不存在或已撤下',
  );
}
