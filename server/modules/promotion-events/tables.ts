import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { accounts } from '@server/modules/accounts';
import { scheduledColumns } from '@server/modules/campaigns';
import { files } from '@server/modules/files';
import { forms } from '@server/modules/micro-forms';
import { now } from '@server/runtime/context';
import {
  instant,
  recordKey,
  reference,
  referenceIndex,
  schoolId,
  schoolKey,
} from '@server/runtime/database/columns';

export const events = pgTable(
  'promotion_events',
  {
    ...scheduledColumns(),
    coverId: uuid(),
    intro: text().notNull(),
    productIds: uuid().array().notNull(),
    formId: uuid(),
  },
  (table) => [
    recordKey(table),
    reference(table, table.coverId, files),
    reference(table, table.formId, forms),
  ],
);
export type StoredEvent = typeof events.$inferSelect;

/** Who went from an event's page to the checkout. */
export const shoppers = pgTable(
  'promotion_event_shoppers',
  {
    schoolId: schoolId(),
    eventId: uuid().notNull(),
    userId: uuid().notNull(),
    createdAt: instant().notNull().$defaultFn(now),
  },
  (table) => [
    schoolKey(table, table.eventId, table.userId),
    reference(table, table.eventId, events),
    reference(table, table.userId, accounts),
    referenceIndex(table, table.userId),
  ],
);
