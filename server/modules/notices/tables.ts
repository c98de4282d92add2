import { isNull } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { PushId } from '@contract/pushes';
import { accounts } from '@server/modules/accounts';
import {
  instant,
  recordColumns,
  recordKey,
  reference,
  referenceIndex,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';

const messageColumns = () => ({
  pushId: text().$type<PushId>().notNull(),
  /** The query string of the page that it opens. */
  params: jsonb().$type<Record<string, string>>().notNull(),
  title: text().notNull(),
  content: text().notNull(),
});

/** One notice on its way to many people, and afterwards the record of it. */
export const broadcasts = pgTable(
  'notice_broadcasts',
  {
    ...recordColumns(),
    ...messageColumns(),
    /** Null for everybody. No foreign key: the history outlives the tag, under `tagName`. */
    tagId: uuid(),
    tagName: text(),
    senderId: uuid(),
    /** People are reached in the order of their ids. The next batch starts after this one. */
    lastUserId: uuid(),
    recipientCount: integer().notNull().default(0),
    isFinished: boolean().notNull().default(false),
  },
  (table) => [
    recordKey(table),
    reference(table, table.senderId, accounts),
    referenceIndex(table, table.senderId),
  ],
);

export const notices = pgTable(
  'notices',
  {
    ...recordColumns(),
    ...messageColumns(),
    userId: uuid().notNull(),
    broadcastId: uuid(),
    readAt: instant(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.userId, accounts).onDelete('cascade'),
    reference(table, table.broadcastId, broadcasts),
    index('notices_by_user').on(table.schoolId, table.userId, table.createdAt),
    index('notices_unread').on(table.schoolId, table.userId).where(isNull(table.readAt)),
    index('notices_by_broadcast').on(table.schoolId, table.broadcastId, table.readAt),
  ],
);

/** Notices that are not due yet. Sending one deletes it. */
export const reminders = pgTable(
  'reminders',
  {
    schoolId: schoolId(),
    key: text().notNull(),
    userId: uuid().notNull(),
    ...messageColumns(),
    dueAt: instant().notNull(),
    usefulForMs: integer(),
  },
  (table) => [
    schoolKey(table, table.key, table.userId),
    reference(table, table.userId, accounts).onDelete('cascade'),
    referenceIndex(table, table.userId),
    index('reminders_by_due_time').on(table.schoolId, table.dueAt),
  ],
);
