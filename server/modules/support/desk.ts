import { and, desc, eq, isNull, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { ChatMessage, MessageContent } from '@contract/chat';
import type { Page, PageRequest } from '@contract/common';
import type { DeskQueue, SupportThread } from '@contract/support';
import { accounts } from '@server/modules/accounts';
import {
  changeConversation,
  chatMembers,
  chatMessages,
  conversations,
  deliver,
  isLastMessage,
  nameOfMember,
  presentMessage,
  previewColumn,
  storeMessage,
  type Conversation,
} from '@server/modules/chat';
import { db } from '@server/runtime/context';
import { asInstant, foundRow, selectPage } from '@server/runtime/database/queries';
import { conflict, invalidField } from '@server/runtime/errors';
import { findAgent, refreshDesks } from './support-chat';

const THREAD_GONE = '会话不存在，对方可能已注销账号';

const assignees = alias(accounts, 'assignees');

const isThread = (deskId: string): SQL | undefined =>
  and(eq(conversations.kind, 'support'), eq(conversations.deskId, deskId));

function selectThreads(where: SQL | undefined) {
  const { deskId, assigneeId, isOpen, lastSequence, deskReadSequence } = conversations;
  return db()
    .select({
      ...{ id: deskId, assigneeId, isOpen, lastSequence },
      conversationId: conversations.id,
      memberId: chatMembers.memberId,
      userId: accounts.id,
      accountName: accounts.name,
      assigneeName: assignees.name,
      preview: previewColumn(),
      lastMessageAt: asInstant(conversations.lastMessageAt),
      unreadCount: sql`${lastSequence} - ${deskReadSequence}`.mapWith(Number),
    })
    .from(conversations)
    .innerJoin(chatMembers, eq(chatMembers.conversationId, conversations.id))
    .innerJoin(chatMessages, isLastMessage())
    .leftJoin(accounts, eq(accounts.id, chatMembers.memberId))
    .leftJoin(assignees, eq(assignees.id, assigneeId))
    .where(and(eq(conversations.kind, 'support'), where))
    .$dynamic();
}

type Thread = SupportThread & { conversationId: string };

function named(row: Awaited<ReturnType<typeof selectThreads>>[number]): Thread {
  return { ...row, name: nameOfMember(row.memberId, row.accountName) };
}

export async function listThreads(
  agentId: string,
  { queue, ...page }: PageRequest & { queue: DeskQueue },
): Promise<Page<SupportThread>> {
  const { isOpen, assigneeId, lastMessageAt, id } = conversations;
  const where = and(
    eq(isOpen, queue !== 'closed'),
    queue === 'waiting' ? isNull(assigneeId) : undefined,
    queue === 'mine' ? eq(assigneeId, agentId) : undefined,
  );
  const order = queue === 'waiting' ? lastMessageAt : desc(lastMessageAt);
  const { items, total } = await selectPage(selectThreads(where).orderBy(order, id), page);
  return { items: items.map(named), total };
}

export async function readThread(deskId: string): Promise<Thread> {
  return named(foundRow(await selectThreads(isThread(deskId)), THREAD_GONE));
}

/** For a change, which every desk is then told of. */
async function lockThread(deskId: string): Promise<Conversation> {
  refreshDesks();
  const rows = await db().select().from(conversations).where(isThread(deskId)).for('update');
  return foundRow(rows, THREAD_GONE);
}

export async function answer(
  agentId: string,
  deskId: string,
  content: MessageContent,
): Promise<ChatMessage> {
  const { id, assigneeId, lastSequence } = await lockThread(deskId);
  const origin = { conversationId: id, senderId: agentId, isFromStaff: true };
  const message = await storeMessage(origin, content, () =>
    changeConversation(id, {
      isOpen: true,
      assigneeId: assigneeId ?? agentId,
      deskReadSequence: lastSequence + 1,
    }),
  );
  await deliver(message.id);
  return presentMessage(message.id);
}

export async function markSeen(deskId: string, sequence: number): Promise<void> {
  const { id, deskReadSequence: seen, lastSequence } = await lockThread(deskId);
  await changeConversation(id, {
    deskReadSequence: Math.max(seen, Math.min(sequence, lastSequence)),
  });
}

export async function assign(deskId: string, assigneeId: string | null): Promise<void> {
  if (assigneeId && !(await findAgent(assigneeId))) {
    throw invalidField('assigneeId', '这位员工没有接待客服的权限');
  }
  await changeConversation((await lockThread(deskId)).id, { assigneeId, isOpen: true });
}

export async function closeThread(deskId: string, sequence: number): Promise<void> {
  const { id, lastSequence } = await lockThread(deskId);
  if (lastSequence > sequence) throw conflict('对方刚发来新消息，请看过后再结束');
  await changeConversation(id, { isOpen: false, assigneeId: null, deskReadSequence: lastSequence });
}
