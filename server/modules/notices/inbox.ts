import { and, desc, eq, isNull, type SQL } from 'drizzle-orm';
import type { Page, PageRequest } from '@contract/common';
import type { Notice } from '@contract/notices';
import { db, now } from '@server/runtime/context';
import { foundRow, selectPage } from '@server/runtime/database/queries';
import { announceInboxChange } from './notify';
import { notices } from './tables';

function toNotice(row: typeof notices.$inferSelect): Notice {
  const { id, pushId, params, title, content, readAt, createdAt } = row;
  const isRead = readAt !== null;
  return { id, pushId, params, title, content, isRead, createdAt: createdAt.toISOString() };
}

const isUnreadBy = (userId: string): SQL | undefined =>
  and(eq(notices.userId, userId), isNull(notices.readAt));

export async function listNotices(userId: string, request: PageRequest): Promise<Page<Notice>> {
  const mine = db()
    .select()
    .from(notices)
    .where(eq(notices.userId, userId))
    .orderBy(desc(notices.id));
  const { items, total } = await selectPage(mine.$dynamic(), request);
  return { items: items.map(toNotice), total };
}

export async function countUnread(userId: string): Promise<number> {
  return db().$count(notices, isUnreadBy(userId));
}

async function markRead(userId: string, which?: SQL): Promise<void> {
  const marked = await db()
    .update(notices)
    .set({ readAt: now() })
    .where(and(isUnreadBy(userId), which))
    .returning({ id: notices.id });
  if (marked.length > 0) announceInboxChange(userId);
}

export const readAllNotices = (userId: string): Promise<void> => markRead(userId);

export async function readNotice(userId: string, noticeId: string): Promise<Notice> {
  await markRead(userId, eq(notices.id, noticeId));
  const rows = await db()
    .select()
    .from(notices)
    .where(and(eq(notices.userId, userId), eq(notices.id, noticeId)));
  return toNotice(foundRow(rows, '这条消息不存在，或者属于另一个账号'));
}
