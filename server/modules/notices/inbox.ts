import { and, count, desc, eq, inArray, isNull, sql, type SQL } from 'drizzle-orm';
import type { Page, PageRequest } from '@contract/common';
import type { Notice, NoticeGroupSummary } from '@contract/notices';
import {
  NOTICE_GROUPS,
  PUSHES,
  pushIdsIn,
  type NoticeGroup,
  type PushId,
  type PushParams,
} from '@contract/pushes';
import { db, now } from '@server/runtime/context';
import { foundRow, selectPage } from '@server/runtime/database/queries';
import { announceInboxChange } from './notify';
import { notices } from './tables';

function toNotice(row: typeof notices.$inferSelect): Notice {
  const { id, pushId, params, title, content, readAt, createdAt } = row;
  const isRead = readAt !== null;
  return { id, pushId, params, title, content, isRead, createdAt: createdAt.toISOString() };
}

const isListed = (userId: string, group?: NoticeGroup): SQL | undefined =>
  and(eq(notices.userId, userId), inArray(notices.pushId, pushIdsIn(group)));

const newestFirst = (): SQL[] => [desc(notices.createdAt), desc(notices.id)];

export async function listNotices(
  userId: string,
  { type, ...page }: PageRequest & { type?: NoticeGroup },
): Promise<Page<Notice>> {
  const mine = db()
    .select()
    .from(notices)
    .where(isListed(userId, type))
    .orderBy(...newestFirst());
  const { items, total } = await selectPage(mine.$dynamic(), page);
  return { items: items.map(toNotice), total };
}

export async function countUnread(userId: string): Promise<number> {
  return db().$count(notices, and(isListed(userId), isNull(notices.readAt)));
}

export async function summariseGroups(userId: string): Promise<NoticeGroupSummary[]> {
  const unread = await db()
    .select({ pushId: notices.pushId, count: count() })
    .from(notices)
    .where(and(isListed(userId), isNull(notices.readAt)))
    .groupBy(notices.pushId);
  const latest = await db()
    .selectDistinctOn([notices.pushId])
    .from(notices)
    .where(isListed(userId))
    .orderBy(notices.pushId, ...newestFirst());
  latest.sort((one, other) => other.createdAt.getTime() - one.createdAt.getTime());

  // Many schools have no careers service, so that group appears with its first notice.
  const hasCareers = latest.some(({ pushId }) => PUSHES[pushId].group === 'careers');
  const groups = (Object.keys(NOTICE_GROUPS) as NoticeGroup[]).filter(
    (type) => type !== 'careers' || hasCareers,
  );
  return groups.map((type) => {
    const isInGroup = ({ pushId }: { pushId: PushId }): boolean => pushIdsIn(type).includes(pushId);
    return {
      type,
      name: NOTICE_GROUPS[type],
      latestTitle: latest.find(isInGroup)?.title ?? null,
      unreadCount: unread.filter(isInGroup).reduce((total, row) => total + row.count, 0),
    };
  });
}

async function markRead(userId: string, which: SQL | undefined): Promise<void> {
  const marked = await db()
    .update(notices)
    .set({ readAt: now() })
    .where(and(eq(notices.userId, userId), isNull(notices.readAt), which))
    .returning({ id: notices.id });
  if (marked.length > 0) announceInboxChange(userId);
}

export const readAllNotices = (userId: string, group?: NoticeGroup): Promise<void> =>
  markRead(userId, isListed(userId, group));

/** For when a person has seen the thing itself, by another way. */
export function readNoticesAbout<Id extends PushId>(
  userId: string,
  pushId: Id,
  params: PushParams<Id>,
): Promise<void> {
  const hasParams = sql`${notices.params} = ${JSON.stringify(params)}::text::jsonb`;
  return markRead(userId, and(eq(notices.pushId, pushId), hasParams));
}

export async function readNotice(userId: string, noticeId: string): Promise<Notice> {
  await markRead(userId, eq(notices.id, noticeId));
  const rows = await db()
    .select()
    .from(notices)
    .where(and(eq(notices.userId, userId), eq(notices.id, noticeId)));
  return toNotice(foundRow(rows, '这条消息不存在，或者属于另一个账号'));
}

/** For a notice that quotes something which has since been removed. */
export async function withdrawNotice(id: string): Promise<void> {
  const [withdrawn] = await db().delete(notices).where(eq(notices.id, id)).returning();
  if (withdrawn) announceInboxChange(withdrawn.userId);
}
