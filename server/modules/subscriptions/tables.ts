import { integer, jsonb, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { PushId } from '@contract/pushes';
import type { SubscribePlatform, TemplateField } from '@contract/subscriptions';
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
import { versionColumn } from '@server/runtime/database/versions';

/** A template as its platform knows it. */
const templateColumns = () => ({
  platform: text().$type<SubscribePlatform>().notNull(),
  templateId: text().notNull(),
});

export const messageTemplates = pgTable(
  'message_templates',
  {
    ...recordColumns(),
    ...templateColumns(),
    pushId: text().$type<PushId>().notNull(),
    fields: jsonb().$type<TemplateField[]>().notNull(),
    lastFailure: text(),
    lastFailedAt: instant(),
    version: versionColumn(),
  },
  (table) => [
    recordKey(table),
    uniqueIndex('message_templates_by_push').on(table.schoolId, table.pushId, table.platform),
  ],
);

/** How many more messages a person has allowed. Push ids that share a template share the count. */
export const grants = pgTable(
  'subscribe_grants',
  {
    schoolId: schoolId(),
    userId: uuid().notNull(),
    ...templateColumns(),
    remaining: integer().notNull(),
  },
  (table) => [
    schoolKey(table, table.userId, table.platform, table.templateId),
    reference(table, table.userId, accounts).onDelete('cascade'),
  ],
);

/** Messages that wait for their job. Whoever deletes a row sends it. */
export const waitingMessages = pgTable(
  'waiting_subscribe_messages',
  {
    ...recordColumns(),
    userId: uuid().notNull(),
    ...templateColumns(),
    page: text().notNull(),
    data: jsonb().$type<Record<string, string>>().notNull(),
    failedAttempts: integer().notNull().default(0),
  },
  (table) => [
    recordKey(table),
    reference(table, table.userId, accounts).onDelete('cascade'),
    referenceIndex(table, table.userId),
  ],
);
