import { and, eq, lt } from 'drizzle-orm';
import { pushToUser } from '@server/modules/hub';
import { db } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import type { Seat } from './kinds';
import { chatMembers as members, conversations, type Conversation } from './tables';

/** Makes it if need be. Nobody else writes in it until the transaction ends. */
export async function lockConversation({ conversationId: id, kind }: Seat): Promise<Conversation> {
  const rows = await db()
    .insert(conversations)
    .values({ id, kind, circleId: kind === 'circle' ? id : null })
    .onConflictDoUpdate({ target: [conversations.schoolId, conversations.id], set: { kind } })
    .returning();
  return onlyRow(rows);
}

export async function changeConversation(
  id: string,
  changes: Partial<Conversation>,
): Promise<void> {
  await db().update(conversations).set(changes).where(eq(conversations.id, id));
}

export async function readLastSequence(id: string): Promise<number> {
  const [found] = await db().select().from(conversations).where(eq(conversations.id, id));
  return found?.lastSequence ?? 0;
}

/** What was said before they came does not count as unread. */
export async function addMember(
  { id, lastSequence }: Pick<Conversation, 'id' | 'lastSequence'>,
  memberId: string,
  peerId: string,
): Promise<void> {
  await db()
    .insert(members)
    .values({ conversationId: id, memberId, peerId, readSequence: lastSequence })
    .onConflictDoNothing();
}

/** The mark only moves on, so a slow device cannot undo what another has read. */
export async function markRead(seat: Seat, sequence: number): Promise<void> {
  const { conversationId, myId, peerId } = seat;
  const readSequence = Math.min(sequence, await readLastSequence(conversationId));
  if (readSequence === 0) return;
  await addMember({ id: conversationId, lastSequence: readSequence }, myId, peerId);
  await db()
    .update(members)
    .set({ readSequence })
    .where(
      and(
        eq(members.conversationId, conversationId),
        eq(members.memberId, myId),
        lt(members.readSequence, readSequence),
      ),
    );
  pushToUser(myId, 'ChatRead', { conversationId });
}
