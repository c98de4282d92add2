import { and, desc, eq, sql, type SQL } from 'drizzle-orm';
import type {
  AnnouncementQuery,
  AnnouncementRecord,
  AnnouncementRow,
  AnnouncementState,
} from '@contract/announcements-staff';
import type { Page } from '@contract/common';
import { db } from '@server/runtime/context';
import { containsText, foundRow, selectPage } from '@server/runtime/database/queries';
import { isAnnouncementVisible } from './read';
import { announcements } from './tables';

const { id, title, isPinned, publishedAt, createdAt, html, version } = announcements;

const currentState = (): SQL<AnnouncementState> => sql`case
  when ${isAnnouncementVisible()} then 'published'
  when ${publishedAt} is not null then 'scheduled'
  when ${announcements.wasPublished} then 'taken-down'
  else 'draft' end`;

const rowColumns = { id, title, isPinned, publishedAt, createdAt };

function timesOf(row: {
  publishedAt: Date | null;
  createdAt: Date;
}): Pick<AnnouncementRow, 'publishedAt' | 'createdAt'> {
  return {
    publishedAt: row.publishedAt?.toISOString() ?? null,
    createdAt: row.createdAt.toISOString(),
  };
}

export async function listRecords(query: AnnouncementQuery): Promise<Page<AnnouncementRow>> {
  const { items, total } = await selectPage(
    db()
      .select({ ...rowColumns, state: currentState() })
      .from(announcements)
      .where(
        and(
          query.keyword ? containsText(title, query.keyword) : undefined,
          query.state && eq(currentState(), query.state),
        ),
      )
      .orderBy(desc(isPinned), desc(sql`coalesce(${publishedAt}, ${createdAt})`), desc(id))
      .$dynamic(),
    query,
  );
  return { items: items.map((row) => ({ ...row, ...timesOf(row) })), total };
}

export async function readRecord(announcementId: string): Promise<AnnouncementRecord> {
  const row = foundRow(
    await db()
      .select({ ...rowColumns, html, version, state: currentState() })
      .from(announcements)
      .where(eq(id, announcementId)),
    '公告不存在，可能已被删除',
  );
  return { ...row, ...timesOf(row) };
}

/** Reads an announcement and keeps its state from changing until the transaction ends. */
export async function holdRecord(announcementId: string): Promise<AnnouncementRecord> {
  await db().select({ id }).from(announcements).where(eq(id, announcementId)).for('update');
  return readRecord(announcementId);
}
