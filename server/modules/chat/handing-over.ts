import { eq, sql } from 'drizzle-orm';
import { pushToUser } from '@server/modules/hub';
import { db } from '@server/runtime/context';
import { addMember, changeConversation, lockConversation, markRead } from './conversations';
import { broadcast } from './delivery';
import { seatOf, type Seat } from './kinds';
import {
  chatMembers as members,
  chatMessages as messages,
  conversations,
  type Conversation,
} from './tables';

/** Appends one conversation to the one at `seat`, which is how the same people meet from now on. */
async function append(source: Conversation, fromId: string, seat: Seat): Promise<void> {
  const target = await lockConversation(seat);
  const offset = target.lastSequence;
  const lastSequence = offset + source.lastSequence;
  const people = await db().select().from(members).where(eq(members.conversationId, source.id));
  const moved = await db()
    .update(messages)
    .set({ conversationId: target.id, sequence: sql`${messages.sequence} + ${offset}` })
    .where(eq(messages.conversationId, source.id))
    .returning({ id: messages.id, sequence: messages.sequence });
  await db().delete(conversations).where(eq(conversations.id, source.id));
  await changeConversation(target.id, {
    lastSequence,
    lastMessageAt: source.lastMessageAt,
    deskId: source.deskId,
    deskReadSequence: offset + source.deskReadSequence,
    assigneeId: source.assigneeId ?? target.assigneeId,
    isOpen: source.isOpen || (offset > 0 && target.isOpen),
  });

  const renamed = (id: string): string => (id === fromId ? seat.myId : id);
  for (const { memberId, peerId, readSequence } of people) {
    const theirs = { ...seat, myId: renamed(memberId), peerId: renamed(peerId) };
    await addMember(target, theirs.myId, theirs.peerId);
    if (readSequence > 0) await markRead(theirs, offset + readSequence);
  }
  const last = moved.find(({ sequence }) => sequence === lastSequence);
  if (last) await broadcast(target, last.id);
}

/** Gives an account the conversations of the guest that it was, or of an account merged into it. */
export async function handOverChats(fromId: string, toId: string): Promise<void> {
  await db().update(messages).set({ senderId: toId }).where(eq(messages.senderId, fromId));
  const held = await db()
    .select({ conversation: conversations, peerId: members.peerId })
    .from(members)
    .innerJoin(conversations, eq(conversations.id, members.conversationId))
    .where(eq(members.memberId, fromId))
    .for('update');
  for (const { conversation, peerId } of held) {
    const { id, kind } = conversation;
    if (kind === 'circle') continue;
    if (peerId === toId) await db().delete(conversations).where(eq(conversations.id, id));
    else await append(conversation, fromId, seatOf(toId, { kind, id: peerId }));
  }
  await db().delete(members).where(eq(members.memberId, fromId));
  pushToUser(toId, 'ChatRead', {});
}
