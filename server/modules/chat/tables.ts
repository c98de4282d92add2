import { boolean, index, integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { ChatKind } from '@contract/chat';
import { accounts } from '@server/modules/accounts';
import { circles } from '@server/modules/circles';
import { files } from '@server/modules/files';
import { now } from '@server/runtime/context';
import {
  instant,
  newId,
  recordColumns,
  recordKey,
  reference,
  referenceIndex,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';

/** Its id follows from who is in it, so that it is known before anything is said. */
export const conversations = pgTable(
  'conversations',
  {
    ...recordColumns(),
    kind: text().$type<ChatKind>().notNull(),
    circleId: uuid(),
    lastSequence: integer().notNull().default(0),
    lastMessageAt: instant().notNull().$defaultFn(now),
    /** The support desk's name for it, which stays when a guest logs in. */
    deskId: uuid().notNull().$defaultFn(newId),
    deskReadSequence: integer().notNull().default(0),
    assigneeId: uuid(),
    isOpen: boolean().notNull().default(true),
  },
  (table) => [
    recordKey(table),
    reference(table, table.circleId, circles),
    reference(table, table.assigneeId, accounts),
    referenceIndex(table, table.assigneeId),
    uniqueIndex('conversations_by_desk_id').on(table.schoolId, table.deskId),
    index('conversations_by_kind').on(table.schoolId, table.kind, table.lastMessageAt),
  ],
);
export type Conversation = typeof conversations.$inferSelect;

export const chatMembers = pgTable(
  'chat_members',
  {
    schoolId: schoolId(),
    conversationId: uuid().notNull(),
    /** An account or a guest, so it has no foreign key. */
    memberId: uuid().notNull(),
    /** What the member's address names: the other person, the circle, or all zeros. */
    peerId: uuid().notNull(),
    readSequence: integer().notNull().default(0),
  },
  (table) => [
    schoolKey(table, table.conversationId, table.memberId),
    reference(table, table.conversationId, conversations).onDelete('cascade'),
    index('chat_members_by_member').on(table.schoolId, table.memberId),
  ],
);
export type ChatMember = typeof chatMembers.$inferSelect;

export const chatMessages = pgTable(
  'chat_messages',
  {
    ...recordColumns(),
    conversationId: uuid().notNull(),
    /** Given on delivery, under the conversation's lock. Null while moderation has it. */
    sequence: integer(),
    requestKey: text().notNull(),
    /** An account or a guest. */
    senderId: uuid().notNull(),
    isFromStaff: boolean().notNull().default(false),
    /** It keeps its number, so that a reader can tell a gap from a removal. */
    isRemoved: boolean().notNull().default(false),
    text: text().notNull(),
    imageId: uuid(),
    /** No foreign key: a card outlives its product, and then says so. */
    productId: uuid(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.conversationId, conversations).onDelete('cascade'),
    reference(table, table.imageId, files),
    referenceIndex(table, table.imageId),
    uniqueIndex('chat_messages_in_order').on(table.schoolId, table.conversationId, table.sequence),
    index('chat_messages_by_sender').on(table.schoolId, table.senderId, table.conversationId),
  ],
);
export type StoredMessage = typeof chatMessages.$inferSelect;
