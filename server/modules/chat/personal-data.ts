import { and, eq, isNull } from 'drizzle-orm';
import { NIL } from 'uuid';
import { db } from '@server/runtime/context';
import { personRows, staffReference, type PersonalData } from '@server/runtime/personal-data';
import { ERASED } from './delivery';
import { handOverChats } from './handing-over';
import { seatOf } from './kinds';
import { chatMembers as members, chatMessages as messages, conversations } from './tables';

async function leaveEverything(userId: string): Promise<void> {
  const { conversationId } = seatOf(userId, { kind: 'support', id: NIL });
  await db().delete(conversations).where(eq(conversations.id, conversationId));
  await db().delete(members).where(eq(members.memberId, userId));
}

/** What they wrote as staff is the school's. */
async function eraseMessages(userId: string): Promise<void> {
  const areTheirs = and(eq(messages.senderId, userId), eq(messages.isFromStaff, false));
  await db()
    .delete(messages)
    .where(and(areTheirs, isNull(messages.sequence)));
  await db().update(messages).set(ERASED).where(areTheirs);
}

export const personalData: PersonalData = {
  rows: [
    personRows(messages, 'senderId', {
      label: '发出的聊天消息',
      export: { 内容: messages.text, 时间: messages.createdAt },
      onClose: eraseMessages,
      onMerge: ({ absorbedId, keptId }) => handOverChats(absorbedId, keptId),
    }),
    personRows(members, 'memberId', { export: false, onClose: leaveEverything, onMerge: 'delete' }),
    staffReference(conversations, 'assigneeId'),
  ],
};
