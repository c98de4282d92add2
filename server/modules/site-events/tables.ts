import { integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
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
import { pointColumns } from '@server/runtime/geography';

export const siteEvents = pgTable(
  'site_events',
  {
    ...recordColumns(),
    title: text().notNull(),
    description: text().notNull(),
    address: text().notNull(),
    startsAt: instant().notNull(),
    endsAt: instant().notNull(),
    ...pointColumns(),
    radiusMetres: integer().notNull(),
    /** The last number given out. It never falls, so no number is given twice. */
    guestCount: integer().notNull().default(0),
    version: versionColumn(),
  },
  (table) => [recordKey(table)],
);
export type StoredEvent = typeof siteEvents.$inferSelect;

export const eventGuests = pgTable(
  'event_guests',
  {
    schoolId: schoolId(),
    eventId: uuid().notNull(),
    userId: uuid().notNull(),
    number: integer().notNull(),
    checkedInAt: instant().notNull(),
    distanceMetres: integer(),
    inviterId: uuid(),
  },
  (table) => [
    schoolKey(table, table.eventId, table.userId),
    reference(table, table.eventId, siteEvents),
    reference(table, table.userId, accounts),
    referenceIndex(table, table.userId),
    reference(table, table.inviterId, accounts),
    referenceIndex(table, table.inviterId),
  ],
);
