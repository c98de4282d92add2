import { eq, sql } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import type { AnnouncementEdit } from '@contract/announcements-staff';
import { db, now } from '@server/runtime/context';
import { foundRow, onlyRow } from '@server/runtime/database/queries';
import { claimVersion } from '@server/runtime/database/versions';
import { invalidField } from '@server/runtime/errors';
import { defineEvent } from '@server/runtime/jobs/define';
import { richTextToPlain, sanitizeRichText } from '@server/runtime/rich-text';
import { isAnnouncementVisible } from './read';
import { announcements } from './tables';

const SUMMARY_LENGTH = 100;

export const announcementChanged = defineEvent<{ announcementId: string }>('announcement.changed');

export interface AnnouncementDraft {
  title: string;
  html: string;
  isPinned?: boolean;
}

function textColumns(givenHtml: string): { html: string; summary: string } {
  const html = sanitizeRichText(givenHtml);
  const words = richTextToPlain(html);
  if (!words && !html.includes('<img')) throw invalidField('html', '请填写公告的正文');
  return { html, summary: Array.from(words).slice(0, SUMMARY_LENGTH).join('') };
}

async function change(id: string, changes: PgUpdateSetSource<typeof announcements>): Promise<void> {
  foundRow(
    await db()
      .update(announcements)
      .set(changes)
      .where(eq(announcements.id, id))
      .returning({ id: announcements.id }),
    '公告不存在',
  );
  announcementChanged.publish({ announcementId: id });
}

export async function createAnnouncement(draft: AnnouncementDraft): Promise<{ id: string }> {
  return onlyRow(
    await db()
      .insert(announcements)
      .values({ ...draft, ...textColumns(draft.html) })
      .returning({ id: announcements.id }),
  );
}

export async function editAnnouncement(id: string, edit: AnnouncementEdit): Promise<void> {
  await claimVersion(announcements, eq(announcements.id, id), edit.version);
  await change(id, { title: edit.title, ...textColumns(edit.html) });
}

export function pinAnnouncement(id: string, isPinned: boolean): Promise<void> {
  return change(id, { isPinned });
}

export function publishAnnouncement(id: string, publishedAt: Date = now()): Promise<void> {
  return change(id, { publishedAt });
}

/** One whose time had not yet come is a draft again. */
export function takeDownAnnouncement(id: string): Promise<void> {
  return change(id, {
    publishedAt: null,
    wasPublished: sql`${announcements.wasPublished} or (${isAnnouncementVisible()}) is true`,
  });
}

export async function deleteAnnouncement(id: string): Promise<void> {
  await db().delete(announcements).where(eq(announcements.id, id));
  announcementChanged.publish({ announcementId: id });
}
