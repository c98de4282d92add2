import { and, eq, isNull } from 'drizzle-orm';
import type { ChatMessage, MessageContent } from '@contract/chat';
import type { Platform } from '@contract/switches';
import { pushToUser } from '@server/modules/hub';
import { defineContentKind, findWaitingContent, moderate } from '@server/modules/moderation';
import { productCards } from '@server/modules/products';
import { assertOwnImages, discardImagesOf } from '@server/modules/profile';
import { blockObjection } from '@server/modules/relations';
import { db, transaction } from '@server/runtime/context';
import { idFor } from '@server/runtime/database/columns';
import { onlyRow } from '@server/runtime/database/queries';
import { forbidden, invalidField } from '@server/runtime/errors';
import { addMember, lockConversation } from './conversations';
import { deliver } from './delivery';
import { presentMessage } from './history';
import { rulesOf, takeSeat, type Visit } from './kinds';
import {
  chatMembers as members,
  chatMessages as messages,
  conversations,
  type StoredMessage,
} from './tables';

async function dropUndelivered(id: string): Promise<void> {
  await db()
    .delete(messages)
    .where(and(eq(messages.id, id), isNull(messages.sequence)));
}

/** Whether the two of a private chat have fallen out while this message waited for review. */
async function isBlockedMeanwhile(id: string): Promise<boolean> {
  const [pair] = await db()
    .select({ senderId: members.memberId, peerId: members.peerId })
    .from(messages)
    .innerJoin(conversations, eq(conversations.id, messages.conversationId))
    .innerJoin(
      members,
      and(eq(members.conversationId, conversations.id), eq(members.memberId, messages.senderId)),
    )
    .where(and(eq(messages.id, id), isNull(messages.sequence), eq(conversations.kind, 'private')));
  return pair !== undefined && (await blockObjection(pair.senderId, pair.peerId)) !== undefined;
}

async function turnBack(content: {
  subjectId: string;
  authorId: string;
  imageIds: string[];
}): Promise<void> {
  const { subjectId, authorId, imageIds } = content;
  await dropUndelivered(subjectId);
  await discardImagesOf(authorId, imageIds);
  pushToUser(authorId, 'ChatRejected', { id: subjectId });
}

const messageKind = defineContentKind({
  name: 'chat.message',
  label: '聊天消息',
  scene: 'comment',
  approve: async (content) =>
    (await isBlockedMeanwhile(content.subjectId)) ? turnBack(content) : deliver(content.subjectId),
  reject: turnBack,
});

type Origin = Pick<StoredMessage, 'conversationId' | 'senderId' | 'isFromStaff'>;

/**
 * Stores a message, unless an earlier try did. `assertMaySend` is asked only about a new one, so
 * that a retry learns of its success. Lock the conversation first.
 */
export async function storeMessage(
  origin: Origin,
  { requestKey, text, imageId, productId }: MessageContent,
  assertMaySend: () => Promise<void>,
): Promise<StoredMessage> {
  const id = idFor('chat-message', origin.conversationId, origin.senderId, requestKey);
  const [earlier] = await db().select().from(messages).where(eq(messages.id, id));
  if (earlier) return earlier;

  await assertMaySend();
  if (imageId) await assertOwnImages(origin.senderId, [imageId], { field: 'imageId' });
  if (productId && (await productCards([productId], null)).length === 0) {
    throw invalidField('productId', '商品不存在或已下架');
  }
  const row = { id, ...origin, requestKey, text, imageId, productId };
  return onlyRow(await db().insert(messages).values(row).returning());
}

/** Checks what is stored, and not what a retry has brought along. */
async function submit(
  { id, senderId, text, imageId }: StoredMessage,
  platform: Platform,
): Promise<void> {
  const draft = {
    authorId: senderId,
    subjectId: id,
    platform,
    text,
    imageIds: imageId ? [imageId] : [],
  };
  try {
    const verdict = await moderate(messageKind, draft);
    if (verdict.outcome === 'reject') throw invalidField('text', verdict.cause);
  } catch (error) {
    await transaction(() => dropUndelivered(id));
    throw error;
  }
}

/** Opens its own transactions. A retry finishes whatever an interrupted try left undone. */
export async function sendMessage(visit: Visit, content: MessageContent): Promise<ChatMessage> {
  const rules = rulesOf(visit.kind);
  const { message, needsCheck } = await transaction(async () => {
    const seat = await takeSeat(visit);
    const conversation = await lockConversation(seat);
    const origin = { conversationId: conversation.id, senderId: seat.myId, isFromStaff: false };
    const stored = await storeMessage(origin, content, async () => {
      const objection = await rules.objection(seat);
      if (objection) throw forbidden(objection);
      await rules.prepare?.(visit, conversation);
      await addMember(conversation, seat.myId, seat.peerId);
    });
    if (!rules.isModerated) await deliver(stored.id);
    const isUnchecked = rules.isModerated && stored.sequence === null;
    return {
      message: stored,
      needsCheck: isUnchecked && !(await findWaitingContent(messageKind, stored.id)),
    };
  });
  if (needsCheck) await submit(message, visit.platform);
  return transaction(() => presentMessage(message.id));
}
