import { and, eq, gt, isNotNull, isNull, ne, not, sql } from 'drizzle-orm';
import type { ChatMessage } from '@contract/chat';
import { accounts } from '@server/modules/accounts';
import { pushToUser } from '@server/modules/hub';
import { announceRemoval } from '@server/modules/moderation';
import { notify } from '@server/modules/notices';
import { discardImagesOf } from '@server/modules/profile';
import { db, now } from '@server/runtime/context';
import { anyRow, onlyRow } from '@server/runtime/database/queries';
import { excerptOf } from '@server/runtime/excerpt';
import { presentMessage } from './history';
import { rulesOf } from './kinds';
import {
  chatMembers as members,
  chatMessages as messages,
  conversations,
  type ChatMember,
  type Conversation,
  type StoredMessage,
} from './tables';

/** A circle's members hear it in its room, and are not told one by one. */
async function listPartners({ id, kind }: Conversation): Promise<ChatMember[]> {
  return kind === 'circle' ? [] : db().select().from(members).where(eq(members.conversationId, id));
}

export async function broadcast(
  conversation: Conversation,
  messageId: string,
): Promise<ChatMessage> {
  const push = { conversationId: conversation.id, message: await presentMessage(messageId) };
  for (const { memberId } of await listPartners(conversation)) {
    pushToUser(memberId, 'ChatMessage', push);
  }
  rulesOf(conversation.kind).broadcast?.(push);
  return push.message;
}

/** One notice for each run of unread messages, so that a subscribe message can call them back. */
async function callReaders(conversation: Conversation, message: ChatMessage): Promise<void> {
  const content = excerptOf(message.text) || (message.product?.title ?? '[图片]');
  const words = { title: `${message.isFromStaff ? '客服' : message.sender.name}发来消息`, content };
  for (const { memberId, peerId, readSequence } of await listPartners(conversation)) {
    if (readSequence !== conversation.lastSequence - 1) continue;
    const hasAccount = (await db().$count(accounts, eq(accounts.id, memberId))) > 0;
    if (hasAccount) await notify(memberId, '101-1', { id: peerId }, words);
  }
}

/** A sender has seen what came before they wrote, but not what came while it waited for review. */
async function markReadBySender(message: StoredMessage, sequence: number): Promise<void> {
  const { conversationId, senderId, createdAt: writtenAt } = message;
  const isUnseen = and(
    eq(messages.conversationId, conversationId),
    gt(messages.sequence, members.readSequence),
    ne(messages.senderId, senderId),
    gt(messages.createdAt, writtenAt),
  );
  await db()
    .update(members)
    .set({ readSequence: sequence })
    .where(
      and(
        eq(members.conversationId, conversationId),
        eq(members.memberId, senderId),
        not(anyRow(messages, isUnseen)),
      ),
    );
}

/** Gives a stored message the next number, once. Numbers become visible in order. */
export async function deliver(id: string): Promise<void> {
  const isUndelivered = and(eq(messages.id, id), isNull(messages.sequence));
  const [message] = await db().select().from(messages).where(isUndelivered).for('update');
  if (!message) return;

  const { conversationId, isFromStaff } = message;
  const conversation = onlyRow(
    await db()
      .update(conversations)
      .set({ lastSequence: sql`${conversations.lastSequence} + 1`, lastMessageAt: now() })
      .where(eq(conversations.id, conversationId))
      .returning(),
  );
  const sequence = conversation.lastSequence;
  await db().update(messages).set({ sequence, createdAt: now() }).where(eq(messages.id, id));
  if (!isFromStaff) await markReadBySender(message, sequence);
  await callReaders(conversation, await broadcast(conversation, id));
}

export const ERASED = { isRemoved: true, text: '', imageId: null, productId: null };

/** Takes a delivered message from every screen, and tells its sender why. */
export async function removeMessage(id: string, reason: string): Promise<void> {
  const isIt = and(
    eq(messages.id, id),
    isNotNull(messages.sequence),
    eq(messages.isRemoved, false),
  );
  const [message] = await db().select().from(messages).where(isIt).for('update');
  if (!message) return;

  const { conversationId, senderId: authorId, imageId, text } = message;
  await db().update(messages).set(ERASED).where(isIt);
  if (imageId) await discardImagesOf(authorId, [imageId]);
  const rows = await db().select().from(conversations).where(eq(conversations.id, conversationId));
  await broadcast(onlyRow(rows), id);
  await announceRemoval({ authorId, noun: '聊天消息', text, reason });
}
