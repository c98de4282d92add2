import { and, desc, eq, isNotNull } from 'drizzle-orm';
import type { Page, PageRequest } from '@contract/common';
import type { BroadcastDraft, BroadcastRow } from '@contract/notices';
import { accounts } from '@server/modules/accounts';
import { findTagName } from '@server/modules/learners';
import { db, now } from '@server/runtime/context';
import { newId } from '@server/runtime/database/columns';
import { selectPage } from '@server/runtime/database/queries';
import { invalidField } from '@server/runtime/errors';
import { nextRecipients, startBroadcast } from './broadcasts';
import { composeMessage } from './notify';
import { broadcasts, notices } from './tables';

async function reachableTag(tagId: string): Promise<{ tagId: string; tagName: string }> {
  const tagName = await findTagName(tagId);
  if (tagName === undefined) throw invalidField('tagId', '标签不存在，可能已被删除');
  const recipients = await nextRecipients({ createdAt: now(), tagId, lastUserId: null });
  if (recipients.length === 0) throw invalidField('tagId', '这个标签下没有可以接收通知的学员');
  return { tagId, tagName };
}

/** Sends what a staff member wrote. */
export async function sendSchoolNotice(
  senderId: string,
  { audience, tagId, ...text }: BroadcastDraft,
): Promise<{ id: string; tagName?: string }> {
  const tag = audience === 'tag' && tagId ? await reachableTag(tagId) : undefined;
  const id = newId();
  await startBroadcast(composeMessage('0-1', {}, text), { id, createdAt: now(), senderId, ...tag });
  return { id, tagName: tag?.tagName };
}

export async function listBroadcasts(request: PageRequest): Promise<Page<BroadcastRow>> {
  const { id, title, content, tagName, recipientCount, isFinished, createdAt } = broadcasts;
  const readCount = db().$count(
    notices,
    and(eq(notices.broadcastId, id), isNotNull(notices.readAt)),
  );
  const history = db()
    .select({
      id,
      title,
      content,
      tagName,
      recipientCount,
      readCount,
      isFinished,
      createdAt,
      senderName: accounts.name,
    })
    .from(broadcasts)
    .leftJoin(accounts, eq(accounts.id, broadcasts.senderId))
    .orderBy(desc(id));
  const { items, total } = await selectPage(history.$dynamic(), request);
  return { items: items.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() })), total };
}
