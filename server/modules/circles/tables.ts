import { boolean, index, integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@server/modules/accounts';
import { files } from '@server/modules/files';
import {
  recordColumns,
  recordKey,
  reference,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';
import { versionColumn } from '@server/runtime/database/versions';

const placeColumns = () => ({
  ...recordColumns(),
  name: text().notNull(),
  intro: text().notNull(),
  classValue: text().notNull(),
  weight: integer().notNull(),
  isHidden: boolean().notNull(),
  version: versionColumn(),
});

export const circles = pgTable('circles', { ...placeColumns(), iconId: uuid() }, (table) => [
  recordKey(table),
  reference(table, table.iconId, files),
  uniqueIndex('circles_by_name').on(table.schoolId, table.name),
]);

export const topics = pgTable('topics', { ...placeColumns(), circleId: uuid() }, (table) => [
  recordKey(table),
  reference(table, table.circleId, circles),
  uniqueIndex('topics_by_name').on(table.schoolId, table.name),
]);

export const circleMembers = pgTable(
  'circle_members',
  { schoolId: schoolId(), circleId: uuid().notNull(), userId: uuid().notNull() },
  (table) => [
    schoolKey(table, table.circleId, table.userId),
    reference(table, table.circleId, circles).onDelete('cascade'),
    reference(table, table.userId, accounts),
    index('circle_members_by_user').on(table.schoolId, table.userId),
  ],
);

export const topicFollowers = pgTable(
  'topic_followers',
  { schoolId: schoolId(), topicId: uuid().notNull(), userId: uuid().notNull() },
  (table) => [
    schoolKey(table, table.topicId, table.userId),
    reference(table, table.topicId, topics).onDelete('cascade'),
    reference(table, table.userId, accounts),
    index('topic_followers_by_user').on(table.schoolId, table.userId),
  ],
);
